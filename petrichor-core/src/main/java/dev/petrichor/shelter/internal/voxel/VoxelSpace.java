package dev.petrichor.shelter.internal.voxel;

/**
 * The grid of a map of triangles. Voxel centres lie on multiples of the voxel size, so the round coordinates that
 * artists favour fall inside one voxel and not between two. A map of blocks has its corners there instead.
 */
public final class VoxelSpace {
    /** Cells count as this much larger on every side, so that rounding cannot open a crack between triangles. */
    public static final double TOUCH = 1e-3;

    /** The most layers that are stored, or voxelized at once. */
    public static final int MOST_LAYERS = 16384;

    /** The farthest from the origin that such a voxel may be. Beyond it, floats cannot tell voxels apart. */
    public static final int FARTHEST = 1 << 23;

    /** Lower than any layer: the top of an empty column. */
    public static final int NOTHING = -(1 << 30);

    // Queries may lie anywhere. This keeps sums of their indices inside an int.
    private static final double QUERY_LIMIT = 1 << 29;

    private VoxelSpace() {}

    /** Converts a world coordinate to one whose whole part is the voxel's index. */
    public static double toGrid(double world, double voxelsPerUnit) {
        return world * voxelsPerUnit + 0.5;
    }

    public static int index(double grid) {
        return (int) Math.floor(grid < -QUERY_LIMIT ? -QUERY_LIMIT : grid > QUERY_LIMIT ? QUERY_LIMIT : grid);
    }

    /** Returns the bytes that a map may take. */
    public static long memoryBudget() {
        return Runtime.getRuntime().maxMemory() / 4 * 3;
    }
}
