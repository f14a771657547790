package dev.petrichor.workshop.level.model;

import java.io.Serializable;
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

    Shape bare() {
        return new Shape(positions, indices, null, null, null, null, null);
    }
}
