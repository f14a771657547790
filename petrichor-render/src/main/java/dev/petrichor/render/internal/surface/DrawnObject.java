package dev.petrichor.render.internal.surface;

/** What an engine says of the thing that it is about to draw, in the scene's units. */
public interface DrawnObject {
    /** Returns one entry of its world matrix. */
    float world(int row, int column);

    /** Returns a coordinate of the middle of its bounds: 0 is X. */
    float middle(int axis);

    /** Returns half the size of its bounds along an axis. */
    float halfSize(int axis);

    /** Returns whether it is as clear as glass or water. */
    boolean isSeenThrough();

    boolean isSkinned();

    /** Returns whether it is skinned or morphed. */
    boolean isAnimated();

    /** Returns whether it is part of a moving shelter. */
    boolean isShelter();
}
