package dev.petrichor.mesh;

import dev.petrichor.internal.Affine;
import dev.petrichor.internal.Require;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles in world space. The arrays are shared, not copied: do not change them while the mesh is in use. A
 * mesh that stands in many places is made once, and {@linkplain #placed placed} in each.
 */
public final class TriangleMesh {
    private final float[] positions;
    private final int[] indices;
    private final byte @Nullable [] opacities;
    private final Bounds bounds;
    private final @Nullable HeightGrid grid;
    private final TriangleMesh source;
    private final double[] transform;

    /**
     * Wraps the arrays, and checks them.
     *
     * @param positions x, y and z of each vertex
     * @param indices three vertex numbers for each triangle, in either winding
     * @throws IllegalArgumentException if an index is out of range, or a vertex in use is NaN or infinite
     */
    public TriangleMesh(float[] positions, int[] indices) {
        this(positions, indices, null);
    }

    /**
     * Wraps triangles that may let a share of the rain through, as leaves and netting do. {@link Cutout} makes such a
     * mesh from a texture.
     *
     * @param opacities an unsigned byte for each triangle, from 0 for a hole to 255 for solid; or null if all are solid
     * @throws IllegalArgumentException if an index is out of range, a vertex in use is NaN or infinite, or the number of
     *     opacities is not that of the triangles
     */
    public TriangleMesh(float[] positions, int[] indices, byte @Nullable [] opacities) {
        if (positions.length % 3 != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("positions and indices must come in threes, but there are "
                    + positions.length + " and " + indices.length);
        }
        if (opacities != null && opacities.length != indices.length / 3) {
            throw new IllegalArgumentException(
                    "there are " + opacities.length + " opacities for " + indices.length / 3 + " triangles");
        }
        this.positions = positions;
        this.indices = indices;
        this.opacities = opacities;
        bounds = measure(positions, indices);
        grid = null;
        source = this;
        transform = Affine.IDENTITY;
    }

    /** Stands for a grid's triangles without storing them. A shelter map reads the heights themselves. */
    public TriangleMesh(HeightGrid grid) {
        positions = new float[0];
        indices = new int[0];
        opacities = null;
        bounds = grid.bounds();
        this.grid = grid;
        source = this;
        transform = Affine.IDENTITY;
    }

    private TriangleMesh(TriangleMesh source, double[] transform) {
        positions = source.positions;
        indices = source.indices;
        opacities = source.opacities;
        grid = null;
        this.source = source;
        this.transform = transform;
        bounds = source.bounds.isEmpty() ? Bounds.EMPTY : around(source.bounds, transform);
    }

    /** Returns the box around all the meshes. */
    public static Bounds boundsOf(Collection<TriangleMesh> meshes) {
        return meshes.stream().map(TriangleMesh::bounds).reduce(Bounds.EMPTY, Bounds::union);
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

    private static Bounds around(Bounds own, double[] transform) {
        double[] box = {own.minX(), own.minY(), own.minZ(), own.maxX(), own.maxY(), own.maxZ()};
        Affine.boxAround(transform, box, box);
        for (double side : box) {
            if (!Float.isFinite((float) side)) {
                throw new IllegalArgumentException("its transform gives it a coordinate that is " + (float) side);
            }
        }
        return new Bounds(
                (float) box[0], (float) box[1], (float) box[2], (float) box[3], (float) box[4], (float) box[5]);
    }

    /**
     * Returns the same triangles moved, turned or scaled. It shares this mesh's memory, and a shelter map holds the
     * triangles once for all their placements.
     *
     * @param matrix twelve numbers, by rows: x, y and z of a vertex become {@code m[0] * x + m[1] * y + m[2] * z + m[3]}
     *     and so on. It is copied.
     * @throws IllegalArgumentException if there are not twelve, or they take a vertex to NaN or infinity
     */
    public TriangleMesh placed(double... matrix) {
        Require.within("the length of the matrix", matrix.length, Affine.LENGTH, Affine.LENGTH);
        return new TriangleMesh(source, Affine.multiply(matrix, transform, new double[Affine.LENGTH]));
    }

    /** Returns the mesh that this one was {@linkplain #placed placed} from, or itself if it never was. */
    public TriangleMesh source() {
        return source;
    }

    /** Returns a copy of the matrix that takes the {@link #source} to this mesh's place. */
    public double[] transform() {
        return transform.clone();
    }

    /** Returns the grid that this stands for, or null for ordinary triangles and for any placed mesh. */
    public @Nullable HeightGrid grid() {
        return grid;
    }

    /** Returns x, y and z of each vertex. A grid and a placed mesh make the array anew for each call. */
    public float[] positions() {
        float[] own = source.grid == null ? positions : source.grid.positions();
        if (source.equals(this)) {
            return own;
        }
        float[] moved = new float[own.length];
        for (int i = 0; i < own.length; i += 3) {
            for (int row = 0; row < 3; row++) {
                moved[i + row] = (float) Affine.point(transform, row, own[i], own[i + 1], own[i + 2]);
            }
        }
        return moved;
    }

    /** Returns three vertex numbers for each triangle. A grid makes the array anew for each call. */
    public int[] indices() {
        return source.grid == null ? indices : source.grid.indices();
    }

    /** Returns an unsigned byte for each triangle, from 0 for a hole to 255 for solid; or null if all are solid. */
    public byte @Nullable [] opacities() {
        return opacities;
    }

    /** Returns the number of triangles, without making those of a grid. */
    public int triangleCount() {
        return source.grid == null ? indices.length / 3 : source.grid.triangleCount();
    }

    /** Returns the box around the vertices that triangles use. For a placed mesh it is that around the source's box. */
    public Bounds bounds() {
        return bounds;
    }
}
