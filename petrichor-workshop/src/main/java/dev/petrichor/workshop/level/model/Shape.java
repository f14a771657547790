package dev.petrichor.workshop.level.model;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles in their own space, anticlockwise from the front. The arrays are shared, and never changed.
 *
 * @param tangents x, y, z and handedness of each vertex
 * @param uv texture coordinates, with v = 0 at the bottom of the picture
 * @param occlusionUv the occlusion map's own coordinates, if it has any
 * @param colours linear red, green, blue and alpha of each vertex
 */
@SuppressWarnings("ArrayRecordComponent") // Shapes are large, and are told apart by identity.
public record Shape(
        float[] positions,
        int[] indices,
        float @Nullable [] normals,
        float @Nullable [] tangents,
        float @Nullable [] uv,
        float @Nullable [] occlusionUv,
        float @Nullable [] colours)
        implements Serializable {

    public int triangleCount() {
        return indices.length / 3;
    }

    public Shape withUv(float @Nullable [] main, float @Nullable [] occlusion) {
        return new Shape(positions, indices, normals, tangents, main, occlusion, colours);
    }

    public Shape withColours(float @Nullable [] linear) {
        return new Shape(positions, indices, normals, tangents, uv, occlusionUv, linear);
    }

    /** Returns copies of some vertices, in that order, with the indices as they are. */
    public Shape select(int[] vertices) {
        return new Shape(
                Objects.requireNonNull(pick(positions, 3, vertices)),
                indices,
                pick(normals, 3, vertices),
                pick(tangents, 4, vertices),
                pick(uv, 2, vertices),
                pick(occlusionUv, 2, vertices),
                pick(colours, 4, vertices));
    }

    private static float @Nullable [] pick(float @Nullable [] values, int width, int[] vertices) {
        if (values == null) {
            return null;
        }
        float[] picked = new float[width * vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            System.arraycopy(values, width * vertices[i], picked, width * i, width);
        }
        return picked;
    }

    Shape bare() {
        return new Shape(positions, indices, null, null, null, null, null);
    }
}
