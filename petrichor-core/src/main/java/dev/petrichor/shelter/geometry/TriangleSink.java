package dev.petrichor.shelter.geometry;

import org.jspecify.annotations.Nullable;

/**
 * Takes the triangles of an {@link Occluder}. Boxes and corners are in the space of the transform that was pushed last.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public interface TriangleSink {
    /** Returns whether anything in a box may matter. */
    boolean wantsBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ);

    /** Writes the least X and Z of the world that can matter between two heights, and then the greatest. */
    void footprint(double minY, double maxY, double[] out);

    /** Says that what follows counts only within a box of the world (least X, Y, Z, then greatest), or with null everywhere. */
    void setBounds(double @Nullable [] box);

    /** Enters the space of a matrix of three rows of four. No more than two are entered at once. */
    void pushTransform(double[] matrix);

    /** Leaves the space that was entered last. */
    void popTransform();

    /** Sets corner 0, 1 or 2 of the next triangle. The others keep their places. */
    void corner(int corner, double x, double y, double z);

    /**
     * Takes the triangle of the three corners.
     *
     * @param opacity from 0, to 255 for a solid
     * @param terrain whether it belongs to a grid of heights
     */
    void triangle(int opacity, boolean terrain);
}
