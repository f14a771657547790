package dev.petrichor.mesh;

import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles in world space. The arrays are shared, not copied: do not change them while the mesh is in use.
 */
public final class TriangleMesh {
    private final float[] positions;
    private final int[] indices;
    private final Bounds bounds;
    private final @Nullable HeightGrid grid;

    /**
     * Wraps the arrays, and checks them.
     *
     * @param positions x, y and z of each vertex
     * @param indices three vertex numbers for each triangle, in either winding
     * @throws IllegalArgumentException if an index is out of range, or a vertex in use is NaN or infinite
     */
    public TriangleMesh(float[] positions, int[] indices) {
        if (positions.length % 3 != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("positions and indices must come in threes, but there are "
                    + positions.length + " and " + indices.length);
        }
        this.positions = positions;
        this.indices = indices;
        this.bounds = measure(positions, indices);
        this.grid = null;
    }

    /** Stands for a grid's triangles without storing them. A shelter map reads the heights themselves. */
    public TriangleMesh(HeightGrid grid) {
        this.positions = new float[0];
        this.indices = new int[0];
        this.bounds = grid.bounds();
        this.grid = grid;
    }

    private static Bounds measure(float[] positions, int[] indices) {
        int vertices = positions.length / 3;
        float[] min = {Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY};
        float[] max = {Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY};
        for (int vertex : indices) {
            if (vertex < 0 || vertex >= vertices) {
                throw new IllegalArgumentException("a triangle uses vertex " + vertex + " of " + vertices);
            }
            for (int axis = 0; axis < 3; axis++) {
                float value = positions[3 * vertex + axis];
                if (!Float.isFinite(value)) {
                    throw new IllegalArgumentException("vertex " + vertex + " has a coordinate that is " + value);
                }
                min[axis] = Math.min(min[axis], value);
                max[axis] = Math.max(max[axis], value);
            }
        }
        return new Bounds(min[0], min[1], min[2], max[0], max[1], max[2]);
    }

    /** Returns the grid that this stands for, or null for ordinary triangles. */
    public @Nullable HeightGrid grid() {
        return grid;
    }

    /** Returns x, y and z of each vertex. A grid makes the array anew for each call. */
    public float[] positions() {
        return grid == null ? positions : grid.positions();
    }

    /** Returns three vertex numbers for each triangle. A grid makes the array anew for each call. */
    public int[] indices() {
        return grid == null ? indices : grid.indices();
    }

    /** Returns the number of triangles, without making those of a grid. */
    public int triangleCount() {
        return grid == null ? indices.length / 3 : grid.triangleCount();
    }

    /** Returns the box around the vertices that triangles use. */
    public Bounds bounds() {
        return bounds;
    }
}
