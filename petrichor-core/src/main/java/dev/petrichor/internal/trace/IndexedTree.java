package dev.petrichor.internal.trace;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.geometry.TriangleSink;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tree of an ordinary mesh. A leaf is a run of triangles: the first's place, times 4, plus how many less one. */
final class IndexedTree extends MeshTree {
    private static final int LEAF_BITS = TriangleSorter.LEAF_BITS;

    private final float[] positions;

    // In the order of the leaves. An index is the place of the vertex's X.
    private final int[] corners;
    private final byte @Nullable [] opacities;

    private IndexedTree(TreeNodes nodes, float[] positions, int[] corners, byte @Nullable [] opacities) {
        super(nodes);
        this.positions = positions;
        this.corners = corners;
        this.opacities = opacities;
    }

    static IndexedTree build(TriangleMesh mesh) {
        int[] indices = mesh.indices();
        TreeNodes nodes = new TreeNodes(mesh.triangleCount() / TriangleSorter.LEAF);
        int[] order = new TriangleSorter(mesh.positions(), indices, nodes).sort();
        byte[] given = mesh.opacities();
        byte[] opacities = given == null ? null : new byte[order.length];
        int[] corners = new int[indices.length];
        for (int i = 0; i < order.length; i++) {
            for (int corner = 0; corner < 3; corner++) {
                corners[3 * i + corner] = 3 * indices[3 * order[i] + corner];
            }
            if (given != null && opacities != null) {
                opacities[i] = given[order[i]];
            }
        }
        return new IndexedTree(nodes, mesh.positions(), corners, opacities);
    }

    private static int last(int leaf) {
        return (leaf >>> LEAF_BITS) + (leaf & ((1 << LEAF_BITS) - 1));
    }

    private int opacity(int triangle) {
        return opacities == null ? RayQuery.SOLID : opacities[triangle] & 0xFF;
    }

    @Override
    double castLeaf(int leaf, Ray ray, double far) {
        double answer = ray.query.nothing();
        float[] p = positions;
        for (int triangle = leaf >>> LEAF_BITS; triangle <= last(leaf); triangle++) {
            int a = corners[3 * triangle];
            int b = corners[3 * triangle + 1];
            int c = corners[3 * triangle + 2];
            double ax = p[a];
            double ay = p[a + 1];
            double az = p[a + 2];
            double t = ray.meet(
                    ax - ray.x,
                    ay - ray.y,
                    az - ray.z,
                    p[b] - ax,
                    p[b + 1] - ay,
                    p[b + 2] - az,
                    p[c] - ax,
                    p[c + 1] - ay,
                    p[c + 2] - az);
            if (t >= 0 && t <= far) {
                answer = ray.query.combine(answer, ray.query.hit(t, opacity(triangle)));
            }
        }
        return answer;
    }

    @Override
    void gatherLeaf(int leaf, TriangleSink sink) {
        for (int triangle = leaf >>> LEAF_BITS; triangle <= last(leaf); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                int at = corners[3 * triangle + corner];
                sink.corner(corner, positions[at], positions[at + 1], positions[at + 2]);
            }
            sink.triangle(opacity(triangle), false);
        }
    }

    /** Returns the triangles of some meshes as one, measured from a point. */
    static TriangleMesh merged(List<TriangleMesh> meshes, double x, double y, double z) {
        int triangles = meshes.stream().mapToInt(TriangleMesh::triangleCount).sum();
        int[] indices = new int[3 * triangles];
        byte[] opacities = new byte[triangles];
        Arrays.fill(opacities, (byte) RayQuery.SOLID);
        float[] positions = new float[0];
        int length = 0;
        int first = 0;
        for (TriangleMesh mesh : meshes) {
            float[] own = mesh.placed(1, 0, 0, -x, 0, 1, 0, -y, 0, 0, 1, -z).positions();
            positions = length + own.length > positions.length
                    ? Arrays.copyOf(positions, 2 * length + own.length)
                    : positions;
            System.arraycopy(own, 0, positions, length, own.length);
            int[] corners = mesh.indices();
            for (int i = 0; i < corners.length; i++) {
                indices[3 * first + i] = corners[i] + length / 3;
            }
            byte[] given = mesh.opacities();
            if (given != null) {
                System.arraycopy(given, 0, opacities, first, given.length);
            }
            length += own.length;
            first += mesh.triangleCount();
        }
        return new TriangleMesh(Arrays.copyOf(positions, length), indices, opacities);
    }
}
