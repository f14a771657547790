package dev.petrichor.workshop.level.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.jme3.math.FastMath;
import org.jspecify.annotations.Nullable;

/** Which texture coordinates a texture uses, and its KHR_texture_transform, which is applied to them on import. */
record UvMapping(int set, float offsetU, float offsetV, float rotation, float scaleU, float scaleV) {
    static UvMapping of(JsonNode textureInfo) {
        JsonNode transform = GltfDocument.extension(textureInfo, "KHR_texture_transform");
        float[] offset = GltfDocument.numbers(transform, "offset", 0, 0);
        float[] scale = GltfDocument.numbers(transform, "scale", 1, 1);
        int set = transform.path("texCoord").asInt(textureInfo.path("texCoord").asInt());
        return new UvMapping(
                set, offset[0], offset[1], GltfDocument.number(transform, "rotation", 0), scale[0], scale[1]);
    }

    String attribute() {
        return "TEXCOORD_" + set;
    }

    /** Both the argument and the result have v pointing up; glTF's formula has it pointing down. */
    float @Nullable [] apply(float @Nullable [] uv) {
        if (uv == null) {
            return null;
        }
        float cos = FastMath.cos(rotation);
        float sin = FastMath.sin(rotation);
        float[] mapped = new float[uv.length];
        for (int at = 0; at < uv.length; at += 2) {
            float u = uv[at] * scaleU;
            float v = (1 - uv[at + 1]) * scaleV;
            mapped[at] = offsetU + cos * u + sin * v;
            mapped[at + 1] = 1 - (offsetV - sin * u + cos * v);
        }
        return mapped;
    }
}
