package dev.petrichor.workshop.level.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.Shape;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Reads the triangles of primitives. Assimp's own reader misreads integer attributes and drops faces with a bad index. */
final class Primitives {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;

    private final Accessors accessors;
    private final Draco draco;

    /** Primitives often share one large set of vertices. */
    private final Map<List<Object>, float[]> decoded = new HashMap<>();

    /** For each vertex, its number in the primitive being read plus one, or 0. */
    private int[] renumbered = new int[0];

    private long triangles;

    Primitives(Accessors accessors, Draco draco) {
        this.accessors = accessors;
        this.draco = draco;
    }

    /** Whether the primitive has triangles, and not lines, points or too few corners. */
    boolean hasSurface(JsonNode primitive) {
        int mode = primitive.has("mode") ? GltfDocument.size(primitive, "mode") : TRIANGLES;
        JsonNode positions = primitive.path("attributes").path("POSITION");
        if (mode > 6 || !primitive.path("attributes").isObject()) {
            throw Failure.damaged("a primitive has an unknown mode or no attributes");
        }
        return mode >= TRIANGLES
                && !positions.isMissingNode()
                && accessors.count(primitive.has("indices") ? primitive.path("indices") : positions) >= 3;
    }

    /**
     * Returns the shape of a primitive that has a surface. A compressed one is there only after {@link Draco#decode}.
     *
     * @param attributes the primitive's name for each attribute wanted, by the name that it is to have
     */
    Supplier<Shape> read(String mesh, JsonNode primitive, Map<String, String> attributes) {
        int mode = primitive.path("mode").asInt(TRIANGLES);
        int vertices = accessors.count(primitive.path("attributes").path("POSITION"));
        Map<String, Draco.Attribute> compressed = new LinkedHashMap<>();
        Map<String, float[]> values = new HashMap<>();
        attributes.forEach((name, source) -> {
            JsonNode accessor = primitive.path("attributes").path(source);
            if (accessors.count(accessor) != vertices) {
                throw Failure.damaged("mesh \"" + mesh + "\" has " + vertices + " positions but "
                        + accessors.count(accessor) + " of " + source);
            }
            int width = width(name, accessor);
            if (Draco.compresses(primitive)) {
                compressed.put(name, new Draco.Attribute(source, accessor, width));
            } else {
                values.put(
                        name, decoded.computeIfAbsent(List.of(name, accessor), key -> floats(name, accessor, width)));
            }
        });
        int corners = primitive.has("indices") ? accessors.count(primitive.path("indices")) : vertices;
        if (mode == TRIANGLES && corners % 3 != 0) {
            throw Failure.damaged("mesh \"" + mesh + "\" has " + corners + " corners, which is not whole triangles");
        }
        int count = mode == TRIANGLES ? corners / 3 : corners - 2;
        triangles += count;
        Limits.checkTriangles(triangles);
        if (Draco.compresses(primitive)) {
            return draco.add(mesh, primitive, compressed, count);
        }

        int[] indices = primitive.has("indices")
                ? accessors.integers(primitive.path("indices"))
                : IntStream.range(0, vertices).toArray();
        int[] used = renumber(mesh, indices, vertices);
        Shape shape = new Shape(
                        Objects.requireNonNull(values.get("POSITION")),
                        mode == TRIANGLES ? indices : triangulate(indices, mode == STRIP),
                        values.get("NORMAL"),
                        values.containsKey("NORMAL") ? values.get("TANGENT") : null,
                        values.get("TEXCOORD_0"),
                        values.get("TEXCOORD_1"),
                        values.get("COLOR_0"))
                .select(used);
        return () -> shape;
    }

    private int width(String name, JsonNode accessor) {
        return switch (name) {
            case "POSITION", "NORMAL" -> 3;
            case "TANGENT" -> 4;
            case "COLOR_0" -> accessors.width(accessor) == 3 ? 3 : 4;
            default -> 2;
        };
    }

    /** Converts to a shape's conventions: v points up, a handedness is 1 or -1, and a colour has four channels. */
    private float[] floats(String name, JsonNode accessor, int width) {
        float[] values = accessors.floats(accessor, width);
        for (int at = 0; name.startsWith("TEXCOORD") && at < values.length; at++) {
            values[at] = !Float.isFinite(values[at]) ? 0 : at % 2 == 0 ? values[at] : 1 - values[at];
        }
        for (int at = 3; name.equals("TANGENT") && at < values.length; at += 4) {
            values[at] = values[at] < 0 ? -1 : 1;
        }
        if (!name.equals("COLOR_0") || width == 4) {
            return values;
        }
        float[] rgba = new float[values.length / 3 * 4];
        Arrays.fill(rgba, 1);
        for (int at = 0; at < values.length; at++) {
            rgba[at + at / 3] = values[at];
        }
        return rgba;
    }

    /** Numbers the vertices in order of first use, in place, and returns the old number of each. */
    private int[] renumber(String mesh, int[] indices, int vertices) {
        renumbered = renumbered.length < vertices ? new int[vertices] : renumbered;
        int[] used = new int[Math.min(vertices, indices.length)];
        int count = 0;
        for (int at = 0; at < indices.length; at++) {
            int vertex = indices[at];
            if (vertex < 0 || vertex >= vertices) {
                throw Failure.damaged(
                        "mesh \"" + mesh + "\" uses vertex " + vertex + ", but has only " + vertices + " vertices");
            }
            if (renumbered[vertex] == 0) {
                used[count++] = vertex;
                renumbered[vertex] = count;
            }
            indices[at] = renumbered[vertex] - 1;
        }
        Arrays.stream(used, 0, count).forEach(vertex -> renumbered[vertex] = 0);
        return Arrays.copyOf(used, count);
    }

    private static int[] triangulate(int[] corners, boolean strip) {
        IntBuffer indices = IntBuffer.allocate(3 * (corners.length - 2));
        for (int i = 0; i + 2 < corners.length; i++) {
            indices.put(corners[strip ? i + i % 2 : 0])
                    .put(corners[strip ? i + 1 - i % 2 : i + 1])
                    .put(corners[i + 2]);
        }
        return indices.array();
    }
}
