package dev.petrichor.benchmarks.gallery;

import dev.petrichor.jme.Surfaces;

/** A game that has been built on a {@link Stage}. */
public interface Scene {
    /**
     * Places the camera and all that moves.
     *
     * @param view one of the names that the {@link Catalogue} gives for this scene
     * @param seconds after the moment of the view's picture; negative before it
     */
    void pose(String view, float seconds);

    /** Tells the weather of the feet and wheels of the last pose, which ended a frame of {@code step} seconds. */
    default void disturb(Surfaces surfaces, float seconds, float step) {}

    /** Returns the seconds that must be played before a picture, for its spray to be in the air. */
    default float leadIn() {
        return 0;
    }
}
