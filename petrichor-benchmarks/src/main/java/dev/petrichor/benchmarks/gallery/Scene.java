package dev.petrichor.benchmarks.gallery;

/** A game that has been built on a {@link Stage}. */
public interface Scene {
    /**
     * Places the camera and all that moves.
     *
     * @param view one of the names that the {@link Catalogue} gives for this scene
     * @param seconds after the moment of the view's picture; negative before it
     */
    void pose(String view, float seconds);
}
