package dev.petrichor.mesh;

/**
 * Indexed triangles in world space. The arrays are shared, not copied: do not change them while the mesh is in use.
 */
public final class TriangleMesh {
    private final float[] positions;
    private final int[] indices;
    private final Bounds bounds;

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

    /** Returns x, y and z of each vertex. */
    public float[] positions() {
        return positions;
    }

    /** Returns three vertex numbers for each triangle. */
    public int[] indices() {
        return indices;
    }

    /** Returns the number of triangles. */
    public int triangleCount() {
        return indices.length / 3;
    }

    /** Returns the box around the vertices that triangles use. */
    public Bounds bounds() {
        return bounds;
    }
}
