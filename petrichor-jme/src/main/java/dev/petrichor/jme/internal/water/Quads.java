package dev.petrichor.jme.internal.water;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.util.Arrays;

/** Meshes of numbered quads, which a vertex shader puts where they belong. */
final class Quads {
    private static final int[] TRIANGLES = {0, 1, 2, 0, 2, 3};

    private Quads() {}

    /** A position holds the corner, from -1 to 1 across and from the given bottom to 1 up, and the quad's number. */
    static Mesh numbered(int count, float bottom) {
        float[] positions = new float[count * 4 * 3];
        int[] indices = new int[count * TRIANGLES.length];
        for (int vertex = 0; vertex < 4 * count; vertex++) {
            int quad = vertex / 4;
            positions[3 * vertex] = vertex % 4 == 0 || vertex % 4 == 3 ? -1 : 1;
            positions[3 * vertex + 1] = vertex % 4 < 2 ? bottom : 1;
            positions[3 * vertex + 2] = quad;
        }
        Arrays.setAll(indices, i -> 4 * (i / TRIANGLES.length) + TRIANGLES[i % TRIANGLES.length]);
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, positions);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices);
        mesh.setStatic();
        return mesh;
    }
}
