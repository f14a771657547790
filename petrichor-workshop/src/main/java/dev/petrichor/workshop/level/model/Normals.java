package dev.petrichor.workshop.level.model;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Gives normals to a shape that has none: smooth across gentle edges, and split at hard ones. */
final class Normals {
    /** Faces that meet at more than 35 degrees keep their edge, so an eight-sided post stays faceted. */
    private static final float CREASE = FastMath.cos(35 * FastMath.DEG_TO_RAD);

    /** Where more faces than this share a point, they stay flat: comparing each with each is quadratic. */
    private static final int MOST_FACES_AT_A_POINT = 64;

    private Normals() {}

    static Shape ensure(Shape shape) {
        float[] given = shape.normals();
        if (given != null && allUsable(given, shape.indices())) {
            return shape;
        }
        float[] faces = faceNormals(shape);
        return split(shape, cornerNormals(shape, faces));
    }

    private static boolean allUsable(float[] normals, int[] indices) {
        Vector3f normal = new Vector3f();
        for (int vertex : indices) {
            float length = read(normals, vertex, normal).lengthSquared();
            if (!(length > 0 && Float.isFinite(length))) {
                return false;
            }
        }
        return true;
    }

    private static float[] faceNormals(Shape shape) {
        int[] indices = shape.indices();
        float[] faces = new float[indices.length];
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        for (int face = 0; face < shape.triangleCount(); face++) {
            read(shape.positions(), indices[3 * face], a);
            read(shape.positions(), indices[3 * face + 1], b).subtractLocal(a);
            read(shape.positions(), indices[3 * face + 2], c).subtractLocal(a);
            write(b.crossLocal(c).normalizeLocal(), faces, face);
        }
        return faces;
    }

    private static float[] cornerNormals(Shape shape, float[] faces) {
        int[] indices = shape.indices();
        // Each point in space heads a list of the corners that lie on it, whichever vertex they use.
        Map<Vector3f, Integer> heads = new HashMap<>();
        int[] next = new int[indices.length];
        for (int corner = 0; corner < indices.length; corner++) {
            Vector3f point = read(shape.positions(), indices[corner], new Vector3f());
            Integer previous = heads.put(point.addLocal(0, 0, 0), corner); // Adding zero turns -0 into 0.
            next[corner] = previous == null ? -1 : previous;
        }
        float[] corners = new float[3 * indices.length];
        Vector3f own = new Vector3f();
        Vector3f other = new Vector3f();
        Vector3f sum = new Vector3f();
        for (int head : heads.values()) {
            int count = 0;
            for (int corner = head; corner >= 0; corner = next[corner]) {
                count++;
            }
            for (int corner = head; corner >= 0; corner = next[corner]) {
                read(faces, corner / 3, own);
                sum.zero();
                for (int near = head; near >= 0 && count <= MOST_FACES_AT_A_POINT; near = next[near]) {
                    if (read(faces, near / 3, other).dot(own) > CREASE) {
                        sum.addLocal(other);
                    }
                }
                Vector3f normal = sum.lengthSquared() > 0 ? sum.normalizeLocal() : own;
                write(normal.lengthSquared() > 0 ? normal : Vector3f.UNIT_Y, corners, corner);
            }
        }
        return corners;
    }

    /** Makes one vertex for each different normal that the corners of an old vertex have. */
    private static Shape split(Shape shape, float[] cornerNormals) {
        record Corner(int vertex, Vector3f normal) {}
        int[] indices = new int[shape.indices().length];
        int[] oldVertices = new int[indices.length];
        float[] normals = new float[cornerNormals.length];
        Map<Corner, Integer> made = new HashMap<>();
        for (int i = 0; i < indices.length; i++) {
            Corner corner = new Corner(shape.indices()[i], read(cornerNormals, i, new Vector3f()));
            Integer known = made.putIfAbsent(corner, made.size());
            indices[i] = known == null ? made.size() - 1 : known;
            oldVertices[indices[i]] = corner.vertex();
            write(corner.normal(), normals, indices[i]);
        }
        int[] kept = Arrays.copyOf(oldVertices, made.size());
        Shape picked = shape.select(kept);
        return new Shape(
                picked.positions(),
                indices,
                Arrays.copyOf(normals, 3 * kept.length),
                null,
                picked.uv(),
                picked.occlusionUv(),
                picked.colours());
    }

    private static Vector3f read(float[] values, int index, Vector3f into) {
        return into.set(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
    }

    private static void write(Vector3f vector, float[] values, int index) {
        values[3 * index] = vector.x;
        values[3 * index + 1] = vector.y;
        values[3 * index + 2] = vector.z;
    }
}
