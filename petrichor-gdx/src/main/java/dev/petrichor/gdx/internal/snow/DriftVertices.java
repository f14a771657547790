package dev.petrichor.gdx.internal.snow;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import dev.petrichor.render.internal.drift.DriftMesh;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** Makes libGDX's mesh of some snow. It has the attributes of its source, so that the source's shader can draw it. */
final class DriftVertices {
    // An index has 16 bits, and OpenGL ES keeps the last for itself.
    private static final int MOST_INDEXED = 65_535;

    private DriftVertices() {}

    /**
     * Returns null if the source is no longer what the snow was cut from.
     *
     * @param first the vertex of the source that the snow counts from
     */
    static @Nullable Mesh meshOf(DriftMesh snow, Mesh source, int first) {
        FloatBuffer from = source.getVerticesBuffer(false);
        int stride = source.getVertexSize() / Float.BYTES;
        int start = first * stride;
        if (!snow.fits(
                read(from, start, stride, source.getVertexAttribute(Usage.Position)),
                source.getNumVertices() - first)) {
            return null;
        }
        float[] vertices = new float[stride * snow.vertexCount()];
        // What is packed, as colours are, cannot be mixed.
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = from.get(start + stride * snow.nearest(i / stride) + i % stride);
        }
        for (int n = 0; n < source.getVertexAttributes().size(); n++) {
            VertexAttribute attribute = source.getVertexAttributes().get(n);
            if (attribute.type == GL20.GL_FLOAT) {
                float[] values = valuesOf(snow, attribute, read(from, start, stride, attribute));
                int size = values.length / snow.vertexCount();
                for (int vertex = 0; vertex < snow.vertexCount(); vertex++) {
                    int at = stride * vertex + attribute.offset / Float.BYTES;
                    System.arraycopy(values, size * vertex, vertices, at, Math.min(size, attribute.numComponents));
                }
            }
        }
        return snow.vertexCount() <= MOST_INDEXED
                ? indexed(source, vertices, snow)
                : unindexed(source, vertices, snow.indices);
    }

    private static DriftMesh.Attribute read(FloatBuffer from, int start, int stride, VertexAttribute attribute) {
        return (vertex, component) -> component < attribute.numComponents
                ? from.get(start + stride * vertex + attribute.offset / Float.BYTES + component)
                : 0;
    }

    private static float[] valuesOf(DriftMesh snow, VertexAttribute attribute, DriftMesh.Attribute ofSource) {
        return switch (attribute.usage) {
            case Usage.Position -> snow.positions;
            case Usage.Normal -> snow.tilt(snow.interpolate(ofSource, 3));
            default -> snow.interpolate(ofSource, attribute.numComponents);
        };
    }

    private static Mesh indexed(Mesh source, float[] vertices, DriftMesh snow) {
        short[] indices = new short[snow.indices.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) snow.indices[i];
        }
        return new Mesh(true, snow.vertexCount(), indices.length, source.getVertexAttributes())
                .setVertices(vertices)
                .setIndices(indices);
    }

    private static Mesh unindexed(Mesh source, float[] vertices, int[] indices) {
        int stride = source.getVertexSize() / Float.BYTES;
        float[] corners = new float[stride * indices.length];
        for (int i = 0; i < indices.length; i++) {
            System.arraycopy(vertices, stride * indices[i], corners, stride * i, stride);
        }
        return new Mesh(true, indices.length, 0, source.getVertexAttributes()).setVertices(corners);
    }
}
