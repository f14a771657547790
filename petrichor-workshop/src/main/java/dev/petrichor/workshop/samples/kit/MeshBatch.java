package dev.petrichor.workshop.samples.kit;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The growing mesh of everything made of one surface. */
public final class MeshBatch {
    private static final VertexBuffer.Type[] ATTRIBUTES = {
        VertexBuffer.Type.Position,
        VertexBuffer.Type.Normal,
        VertexBuffer.Type.Tangent,
        VertexBuffer.Type.TexCoord,
        VertexBuffer.Type.Color
    };
    private static final int[] WIDTHS = {3, 3, 4, 2, 4};
    private static final int STRIDE = 16;

    private final IntStream.Builder indices = IntStream.builder();
    private float[] vertices = new float[256 * STRIDE];
    private int count;

    /** Adds a vertex, and returns its number. */
    public int vertex(Vector3f at, Vector3f normal, Vector3f tangent, float u, float v, ColorRGBA tint) {
        if (vertices.length == count * STRIDE) {
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
        }
        float[] vertex = {
            at.x, at.y, at.z, normal.x, normal.y, normal.z, tangent.x, tangent.y, tangent.z, 1, u, v, tint.r, tint.g,
            tint.b, 1
        };
        System.arraycopy(vertex, 0, vertices, count * STRIDE, STRIDE);
        return count++;
    }

    public void triangle(int a, int b, int c) {
        indices.add(a).add(b).add(c);
    }

    /** Joins the last {@code (columns + 1) * (rows + 1)} vertices, which were added row by row. */
    void grid(int columns, int rows) {
        int first = count - (columns + 1) * (rows + 1);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int low = first + row * (columns + 1) + column;
                int high = low + columns + 1;
                triangle(low, low + 1, high + 1);
                triangle(low, high + 1, high);
            }
        }
    }

    public Mesh toMesh() {
        return toMesh(vertices, count, ATTRIBUTES, WIDTHS, indices.build().toArray());
    }

    /** Makes a mesh of some interleaved vertices, whose attributes have these numbers of floats. */
    public static Mesh toMesh(
            float[] vertices, int count, VertexBuffer.Type[] attributes, int[] widths, int[] indices) {
        Mesh mesh = new Mesh();
        int stride = Arrays.stream(widths).sum();
        int offset = 0;
        for (int attribute = 0; attribute < attributes.length; attribute++) {
            int width = widths[attribute];
            float[] values = new float[count * width];
            for (int vertex = 0; vertex < count; vertex++) {
                System.arraycopy(vertices, vertex * stride + offset, values, vertex * width, width);
            }
            mesh.setBuffer(attributes[attribute], width, values);
            offset += width;
        }
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices);
        mesh.updateBound();
        mesh.setStatic();
        return mesh;
    }
}
