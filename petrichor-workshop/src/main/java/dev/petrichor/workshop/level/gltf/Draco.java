package dev.petrichor.workshop.level.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.assimp.AssimpProcess;
import dev.petrichor.workshop.level.assimp.AssimpScene;
import dev.petrichor.workshop.level.model.Shape;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Decodes KHR_draco_mesh_compression. Assimp has the decoder but takes only whole files, so it is given a small one. */
final class Draco {
    private static final String EXTENSION = "KHR_draco_mesh_compression";

    /** An attribute's name in the file, its accessor's index, and how many numbers it must have for each vertex. */
    record Attribute(String source, JsonNode accessor, int width) {}

    private final Buffers buffers;
    private final Accessors accessors;
    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final Map<String, Shape> shapes = new HashMap<>();

    Draco(Buffers buffers, Accessors accessors) {
        this.buffers = buffers;
        this.accessors = accessors;
    }

    static boolean compresses(JsonNode primitive) {
        return GltfDocument.extension(primitive, EXTENSION).isObject();
    }

    /** Queues a primitive, so that one process decodes them all. */
    Supplier<Shape> add(String mesh, JsonNode primitive, Map<String, Attribute> attributes, int triangles) {
        JsonNode packing = GltfDocument.extension(primitive, EXTENSION);
        int place = json.path("meshes").size();
        json.withArray("nodes").addObject().put("name", "" + place).put("mesh", place);
        ObjectNode copy =
                json.withArray("meshes").addObject().withArray("primitives").addObject();
        ObjectNode streams = copy.withObject("/extensions/" + EXTENSION)
                .put("bufferView", view(buffers.view(packing.path("bufferView"))));
        copy.put("indices", json.path("accessors").size());
        accessor(Accessors.UNSIGNED_INT, 3 * triangles, "SCALAR");
        Map<String, Double> divisors = new HashMap<>();
        attributes.forEach((name, attribute) -> {
            accessors.checkWidth(attribute.accessor(), attribute.width());
            copy.withObject("attributes").put(name, json.path("accessors").size());
            // Draco converts to the type that the accessor names, and Assimp reads only floats rightly.
            ObjectNode accessor =
                    accessor(Accessors.FLOAT, accessors.count(attribute.accessor()), "VEC" + attribute.width());
            JsonNode stream = packing.path("attributes").path(attribute.source());
            if (stream.isMissingNode()) {
                float[] values = accessors.floats(attribute.accessor(), attribute.width());
                ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
                bytes.asFloatBuffer().put(values);
                accessor.put("bufferView", view(bytes));
            } else {
                streams.withObject("attributes").put(name, stream.asInt());
                divisors.put(name, accessors.divisor(attribute.accessor()));
            }
        });
        Attribute colour = attributes.get("COLOR_0");
        boolean rgb = colour != null && colour.width() == 3;
        return () -> {
            Shape shape = Objects.requireNonNull(shapes.get("" + place));
            if (shape.triangleCount() != triangles) {
                throw Failure.damaged("only " + shape.triangleCount() + " of the " + triangles + " triangles of mesh \""
                        + mesh + "\" can be read");
            }
            divisors.forEach((name, divisor) -> normalize(shape, name, divisor));
            float[] colours = shape.colours();
            // A colour of three channels is read with an alpha of 0.
            for (int at = 3; rgb && colours != null && at < colours.length; at += 4) {
                colours[at] = 1;
            }
            return shape;
        };
    }

    void decode() throws IOException {
        int count = json.path("meshes").size();
        if (count == 0) {
            return;
        }
        json.putObject("asset").put("version", "2.0");
        json.putArray("extensionsUsed").add(EXTENSION);
        IntStream.range(0, count)
                .forEach(json.put("scene", 0).putArray("scenes").addObject().putArray("nodes")::add);
        AssimpScene scene = AssimpProcess.read(
                "draco.gltf", out -> out.write(json.toString().getBytes(StandardCharsets.UTF_8)));
        for (AssimpScene.Node node :
                count == 1 ? List.of(scene.root()) : scene.root().children()) {
            shapes.put(node.name(), scene.meshes().get(node.meshes().get(0)).shape());
        }
    }

    private ObjectNode accessor(int componentType, int count, String type) {
        return json.withArray("accessors")
                .addObject()
                .put("componentType", componentType)
                .put("count", count)
                .put("type", type);
    }

    private int view(ByteBuffer bytes) {
        int index = json.path("buffers").size();
        json.withArray("bufferViews").addObject().put("buffer", index).put("byteLength", bytes.remaining());
        ObjectNode buffer = json.withArray("buffers").addObject().put("byteLength", bytes.remaining());
        buffer.put(
                "uri",
                "data:application/octet-stream;base64,"
                        + StandardCharsets.US_ASCII.decode(Base64.getEncoder().encode(bytes)));
        return index;
    }

    /** Draco turns a normalized integer into a fraction only if its encoder was told to, and most are not. */
    private static void normalize(Shape shape, String attribute, double largest) {
        float[] values =
                switch (attribute) {
                    case "POSITION" -> shape.positions();
                    case "NORMAL" -> shape.normals();
                    case "COLOR_0" -> shape.colours();
                    case "TEXCOORD_0" -> shape.uv();
                    case "TEXCOORD_1" -> shape.occlusionUv();
                    default -> null; // Only a tangent's direction is used.
                };
        if (values == null || largest <= 1) {
            return;
        }
        boolean isUv = attribute.startsWith("TEXCOORD");
        flipV(values, isUv);
        boolean whole = IntStream.range(0, values.length).anyMatch(at -> Math.abs(values[at]) > 1.5f);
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
