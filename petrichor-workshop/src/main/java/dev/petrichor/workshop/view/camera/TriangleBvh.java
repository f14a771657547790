package dev.petrichor.workshop.view.camera;

import com.jme3.math.Vector3f;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A level's triangles in a tree of boxes, for casting rays. The engine's own collision finds every hit and allocates
 * for each; this finds the first and allocates nothing. It is for one thread.
 */
public final class TriangleBvh implements Walker.Ground {
    /** The distance of a ray that hits nothing. */
    static final float MISS = Float.POSITIVE_INFINITY;

    private static final int LEAF_SIZE = 6;
    private static final int DEEPEST = 60;

    /** Nine numbers for each triangle. */
    private final float[] corners;

    private final int[] order;
    private final Branch root;
    private final Bounds bounds;
    private final float[] origin = new float[3];
    private final float[] inverse = new float[3];
    private final Vector3f heading = new Vector3f();
    private final Vector3f edge1 = new Vector3f();
    private final Vector3f edge2 = new Vector3f();
    private final Vector3f offset = new Vector3f();
    private final Vector3f cross = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private float nearest;
    private int hit;
    private float hitSize;

    private static final class Branch {
        final float[] box = {MISS, MISS, MISS, -MISS, -MISS, -MISS};
        int from;
        int to;
        int axis;

        @Nullable
        Branch low;

        @Nullable
        Branch high;
    }

    public TriangleBvh(List<TriangleMesh> meshes) {
        int count = meshes.stream().mapToInt(TriangleMesh::triangleCount).sum();
        corners = new float[9 * count];
        int next = 0;
        for (TriangleMesh mesh : meshes) {
            float[] positions = mesh.positions();
            for (int vertex : mesh.indices()) {
                System.arraycopy(positions, 3 * vertex, corners, next, 3);
                next += 3;
            }
        }
        order = IntStream.range(0, count).toArray();
        bounds = TriangleMesh.boundsOf(meshes);
        root = grow(0, count, 0);
    }

    Bounds bounds() {
        return bounds;
    }

    int triangleCount() {
        return order.length;
    }

    /** Returns one coordinate of a triangle's centre. */
    float centre(int triangle, int axis) {
        int at = 9 * triangle + axis;
        return (corners[at] + corners[at + 3] + corners[at + 6]) / 3;
    }

    /** Returns the distance along a unit direction to the first triangle, from either side, or {@link #MISS}. */
    @Override
    public float cast(float x, float y, float z, float towardX, float towardY, float towardZ) {
        origin[0] = x;
        origin[1] = y;
        origin[2] = z;
        heading.set(towardX, towardY, towardZ);
        for (int axis = 0; axis < 3; axis++) {
            inverse[axis] = heading.get(axis) == 0 ? 1e30f : 1 / heading.get(axis);
        }
        nearest = MISS;
        search(root);
        return nearest;
    }

    /** The unit normal of the last hit's front, which the next cast overwrites. */
    Vector3f normal() {
        return normal;
    }

    /** The number of the triangle last hit. */
    int hit() {
        return hit;
    }

    /** About how wide the triangle last hit is. */
    float hitSize() {
        return hitSize;
    }

    int cornerCount() {
        return corners.length / 3;
    }

    Vector3f corner(int index, Vector3f result) {
        return result.set(corners[3 * index], corners[3 * index + 1], corners[3 * index + 2]);
    }

    private Branch grow(int from, int to, int depth) {
        Branch branch = new Branch();
        branch.from = from;
        branch.to = to;
        int middle = to - from <= LEAF_SIZE || depth == DEEPEST ? from : split(branch);
        if (middle == from || middle == to) {
            for (int i = from; i < to; i++) {
                for (int number = 0; number < 9; number++) {
                    include(branch.box, number % 3, corners[9 * order[i] + number]);
                }
            }
            return branch;
        }
        branch.low = grow(from, middle, depth + 1);
        branch.high = grow(middle, to, depth + 1);
        for (int side = 0; side < 6; side++) {
            include(branch.box, side % 3, branch.low.box[side]);
            include(branch.box, side % 3, branch.high.box[side]);
        }
        return branch;
    }

    /** Sorts the triangles about the middle of their centres' longest side, and returns where the halves meet. */
    private int split(Branch branch) {
        float[] centres = branch.box.clone();
        for (int i = branch.from; i < branch.to; i++) {
            for (int axis = 0; axis < 3; axis++) {
                include(centres, axis, centre(order[i], axis));
            }
        }
        for (int axis = 1; axis < 3; axis++) {
            if (centres[axis + 3] - centres[axis] > centres[branch.axis + 3] - centres[branch.axis]) {
                branch.axis = axis;
            }
        }
        float plane = (centres[branch.axis] + centres[branch.axis + 3]) / 2;
        int middle = branch.from;
        for (int i = branch.from; i < branch.to; i++) {
            int triangle = order[i];
            if (centre(triangle, branch.axis) < plane) {
                order[i] = order[middle];
                order[middle++] = triangle;
            }
        }
        return middle;
    }

    private static void include(float[] box, int axis, float value) {
        box[axis] = Math.min(box[axis], value);
        box[axis + 3] = Math.max(box[axis + 3], value);
    }

    private void search(Branch branch) {
        float enter = 0;
        float leave = nearest;
        for (int axis = 0; axis < 3; axis++) {
            float a = (branch.box[axis] - origin[axis] - 1e-4f) * inverse[axis];
            float b = (branch.box[axis + 3] - origin[axis] + 1e-4f) * inverse[axis];
            enter = Math.max(enter, Math.min(a, b));
            leave = Math.min(leave, Math.max(a, b));
        }
        if (enter > leave) {
            return;
        }
        if (branch.low == null || branch.high == null) {
            for (int i = branch.from; i < branch.to; i++) {
                test(9 * order[i]);
            }
        } else {
            boolean rising = inverse[branch.axis] > 0;
            search(rising ? branch.low : branch.high);
            search(rising ? branch.high : branch.low);
        }
    }

    /** Moller and Trumbore, 1997. A ray in the triangle's plane gives NaN, which fails the comparisons. */
    private void test(int at) {
        float x = corners[at];
        float y = corners[at + 1];
        float z = corners[at + 2];
        edge1.set(corners[at + 3] - x, corners[at + 4] - y, corners[at + 5] - z);
        edge2.set(corners[at + 6] - x, corners[at + 7] - y, corners[at + 8] - z);
        offset.set(origin[0] - x, origin[1] - y, origin[2] - z);
        float scale = 1 / edge1.dot(heading.cross(edge2, cross));
        float u = offset.dot(cross) * scale;
        float v = heading.dot(offset.cross(edge1, cross)) * scale;
        float distance = edge2.dot(cross) * scale;
        if (u >= -1e-5f && v >= -1e-5f && u + v <= 1 + 1e-5f && distance > 0 && distance < nearest) {
            nearest = distance;
            hit = at / 9;
            hitSize = (float) Math.sqrt(edge1.cross(edge2, normal).length());
            normal.normalizeLocal();
        }
    }
}
