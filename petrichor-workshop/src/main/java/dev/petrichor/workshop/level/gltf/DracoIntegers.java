package dev.petrichor.workshop.level.gltf;

import dev.petrichor.workshop.level.model.Shape;

/** Draco turns a normalized integer into a fraction only if its encoder was told to, and most are not. */
final class DracoIntegers {
    private DracoIntegers() {}

    /** Divides a freshly decoded attribute by its type's largest value, unless that has been done. */
    static void normalize(Shape shape, String attribute, double largest) {
        float[] values =
                switch (attribute) {
                    case "POSITION" -> shape.positions();
                    case "NORMAL" -> shape.normals();
                    case "COLOR_0" -> shape.colours();
                    case "TEXCOORD_0" -> shape.uv();
                    case "TEXCOORD_1" -> shape.occlusionUv();
                    default -> null; // Only a tangent's direction is used.
                };
        if (values == null) {
            return;
        }
        boolean isUv = attribute.startsWith("TEXCOORD");
        flipV(values, isUv);
        boolean whole = false;
        for (float value : values) {
            whole |= Math.abs(value) > 1.5f;
        }
        for (int at = 0; whole && at < values.length; at++) {
            values[at] = (float) Math.max(values[at] / largest, -1);
        }
        flipV(values, isUv);
    }

    /** Assimp has already turned v into 1 - v. */
    private static void flipV(float[] values, boolean isUv) {
        for (int at = 1; isUv && at < values.length; at += 2) {
            values[at] = 1 - values[at];
        }
    }
}
