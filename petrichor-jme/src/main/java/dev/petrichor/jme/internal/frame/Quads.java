package dev.petrichor.jme.internal.frame;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.util.Arrays;

/** What the meshes share whose quads a vertex shader puts where they belong. */
public final class Quads {
    private static final int[] TRIANGLES = {0, 1, 2, 0, 2, 3};

    private Quads() {}

    /** Returns the triangles of quads that have four vertices each. */
    public static int[] indices(int count) {
        int[] indices = new int[count * TRIANGLES.length];
        Arrays.setAll(indices, i -> 4 * (i / TRIANGLES.length) + TRIANGLES[i % TRIANGLES.length]);
        return indices;
    }

    /**
     * Returns bounds that are farther than anything. Transparent things are sorted by their bounds, and from here the
     * rain is drawn before them all. So glass tints the rain behind it, and cannot hide it by writing depth.
     */
    public static BoundingBox sortedWithTheRain() {
        return new BoundingBox(new Vector3f(0, 1e12f, 0), 1, 1, 1);
    }

    /** Returns bounds that are farther still. */
    public static BoundingBox sortedBeforeTheRain() {
        return new BoundingBox(new Vector3f(0, 0x1p44f, 0), 1, 1, 1);
    }

    /** A position holds the corner, from -1 to 1 across and from the given bottom to 1 up, and the quad's number. */
    public static Mesh numbered(int count, float bottom) {
        float[] positions = new float[count * 4 * 3];
        for (int vertex = 0; vertex < 4 * count; vertex++) {
            int quad = vertex / 4;
            positions[3 * vertex] = vertex % 4 == 0 || vertex % 4 == 3 ? -1 : 1;
            positions[3 * vertex + 1] = vertex % 4 < 2 ? bottom : 1;
            positions[3 * vertex + 2] = quad;
        }
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, positions);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices(count));
        mesh.setStatic();
        return mesh;
    }
}
