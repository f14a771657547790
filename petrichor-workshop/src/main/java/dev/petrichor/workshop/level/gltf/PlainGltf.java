package dev.petrichor.workshop.level.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.assimp.AssimpScene;
import dev.petrichor.workshop.level.assimp.Workbench;
import dev.petrichor.workshop.level.model.Damage;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.Shape;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A level's primitives, written again in the subset of glTF that Assimp reads rightly: checked floats and indices, or
 * Draco, with one node for each. Assimp decodes Draco, and makes triangles of strips and fans.
 */
final class PlainGltf implements AutoCloseable {
    private static final String DRACO = "KHR_draco_mesh_compression";
    private static final int TRIANGLES = 4;

    /** One primitive to be read: how many triangles it must give, and the divisors of its normalized Draco data. */
    private record Expected(String mesh, int triangles, Map<String, Double> divisors) {}

    private final GltfDocument document;
    private final Buffers buffers;
    private final Accessors accessors;
    private final Workbench bench = new Workbench();
    private final FileChannel data;
    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final List<Expected> expected = new ArrayList<>();
    private final Map<List<Object>, Integer> copied = new HashMap<>();
    private long triangles;
    private boolean compressed;

    PlainGltf(GltfDocument document, Buffers buffers, Accessors accessors) throws IOException {
        this.document = document;
        this.buffers = buffers;
        this.accessors = accessors;
        this.data = FileChannel.open(bench.file("plain.bin"), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    /**
     * Adds a primitive of triangles, and returns its place among the shapes.
     *
     * @param attributes the primitive's name for each attribute wanted, by the name that it is to have
     */
    int add(String mesh, JsonNode primitive, Map<String, String> attributes) throws IOException {
        ObjectNode plain =
                json.withArray("meshes").addObject().withArray("primitives").addObject();
        int mode = primitive.path("mode").asInt(TRIANGLES);
        plain.put("mode", mode);
        JsonNode draco = GltfDocument.extension(primitive, DRACO);
        int vertices = count(primitive.path("attributes").path("POSITION"));
        Map<String, Double> divisors = new HashMap<>();
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            JsonNode accessor = primitive.path("attributes").path(attribute.getValue());
            if (accessor.isMissingNode()) {
                continue;
            }
            if (count(accessor) != vertices) {
                throw Damage.because("mesh \"" + mesh + "\" has " + vertices + " positions but " + count(accessor)
                        + " of " + attribute.getValue());
            }
            String name = attribute.getKey();
            int width = width(name, accessor);
            JsonNode stream = draco.path("attributes").path(attribute.getValue());
            if (stream.isMissingNode()) {
                plain.withObject("attributes").put(name, copyFloats(accessor, width));
            } else {
                plain.withObject("attributes").put(name, describeCompressed(accessor, width));
                plain.withObject("/extensions/" + DRACO + "/attributes").put(name, stream.asInt());
                if (accessors.divisor(accessor) > 1) {
                    divisors.put(name, accessors.divisor(accessor));
                }
            }
        }
        int corners = primitive.has("indices") ? count(primitive.path("indices")) : vertices;
        if (mode == TRIANGLES && corners % 3 != 0) {
            throw Damage.because("mesh \"" + mesh + "\" has " + corners + " corners, which is not whole triangles");
        }
        int count = mode == TRIANGLES ? corners / 3 : corners - 2;
        triangles += count;
        Limits.checkTriangles(triangles);
        if (draco.isObject()) {
            compressed = true;
            plain.withObject("/extensions/" + DRACO).put("bufferView", view(buffers.view(draco.path("bufferView"))));
            plain.put("mode", TRIANGLES).put("indices", accessor(-1, Accessors.UNSIGNED_INT, 3 * count, 1));
        } else if (primitive.has("indices")) {
            plain.put("indices", copyIndices(mesh, primitive.path("indices"), vertices));
        }
        int place = expected.size();
        expected.add(new Expected(mesh, count, divisors));
        json.withArray("nodes").addObject().put("name", "" + place).put("mesh", place);
        return place;
    }

    /** Whether the primitive has triangles, and not lines, points or too few corners. */
    boolean hasSurface(JsonNode primitive) {
        int mode = primitive.has("mode") ? GltfDocument.size(primitive, "mode") : TRIANGLES;
        JsonNode positions = primitive.path("attributes").path("POSITION");
        if (mode > 6 || !primitive.path("attributes").isObject()) {
            throw Damage.because("a primitive has an unknown mode or no attributes");
        }
        return mode >= TRIANGLES
                && !positions.isMissingNode()
                && count(primitive.has("indices") ? primitive.path("indices") : positions) >= 3;
    }

    List<Shape> shapes() throws IOException {
        if (expected.isEmpty()) {
            return List.of();
        }
        json.putObject("asset").put("version", "2.0");
        json.putArray("buffers").addObject().put("uri", "plain.bin").put("byteLength", data.size());
        data.close();
        if (compressed) {
            json.putArray("extensionsUsed").add(DRACO);
        }
        var roots = json.put("scene", 0).putArray("scenes").addObject().putArray("nodes");
        for (int place = 0; place < expected.size(); place++) {
            roots.add(place);
        }
        Path file = Files.writeString(bench.file("plain.gltf"), json.toString());
        AssimpScene scene = compressed ? bench.readUnchecked(file) : bench.readChecked(file);
        Shape[] shapes = new Shape[expected.size()];
        for (AssimpScene.Node node :
                shapes.length == 1 ? List.of(scene.root()) : scene.root().children()) {
            int place = Integer.parseInt(node.name());
            shapes[place] = finish(scene.meshes().get(node.meshes().get(0)).shape(), expected.get(place));
        }
        return Arrays.asList(shapes);
    }

    private static Shape finish(Shape shape, Expected expected) {
        if (shape.triangleCount() != expected.triangles()) {
            throw Damage.because("only " + shape.triangleCount() + " of the " + expected.triangles()
                    + " triangles of mesh \"" + expected.mesh() + "\" can be read");
        }
        expected.divisors().forEach((attribute, divisor) -> DracoIntegers.normalize(shape, attribute, divisor));
        return shape;
    }

    private int count(JsonNode accessor) {
        return GltfDocument.size(document.item("accessors", accessor), "count");
    }

    private int width(String attribute, JsonNode accessor) {
        return switch (attribute) {
            case "POSITION", "NORMAL" -> 3;
            case "TANGENT" -> 4;
            case "COLOR_0" -> accessors.width(accessor) == 3 ? 3 : 4;
            default -> 2;
        };
    }

    /** Draco converts to whatever type the accessor names, so naming floats closes the gap for integers here too. */
    private int describeCompressed(JsonNode index, int width) {
        if (accessors.width(index) != width) {
            throw Damage.because("accessor " + index + " does not hold " + width + " numbers for each element");
        }
        return accessor(-1, Accessors.FLOAT, count(index), width);
    }

    private int copyFloats(JsonNode index, int width) throws IOException {
        // Primitives often share one large set of vertices.
        List<Object> key = List.of(index, width);
        Integer copy = copied.get(key);
        if (copy == null) {
            float[] values = accessors.floats(index, width);
            ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asFloatBuffer().put(values);
            copy = accessor(view(bytes), Accessors.FLOAT, values.length / width, width);
            copied.put(key, copy);
        }
        return copy;
    }

    private int copyIndices(String mesh, JsonNode index, int vertices) throws IOException {
        int[] values = accessors.integers(index);
        for (int vertex : values) {
            if (vertex < 0 || vertex >= vertices) {
                throw Damage.because(
                        "mesh \"" + mesh + "\" uses vertex " + vertex + ", but has only " + vertices + " vertices");
            }
        }
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(values);
        return accessor(view(bytes), Accessors.UNSIGNED_INT, values.length, 1);
    }

    private int accessor(int view, int type, int count, int width) {
        ObjectNode accessor = json.withArray("accessors").addObject();
        accessor.put("componentType", type).put("count", count).put("type", width == 1 ? "SCALAR" : "VEC" + width);
        if (view >= 0) {
            accessor.put("bufferView", view);
        }
        return json.path("accessors").size() - 1;
    }

    private int view(ByteBuffer bytes) throws IOException {
        long offset = (data.size() + 3) & ~3L;
        if (offset + bytes.remaining() > 2 * Limits.FILE_BYTES) {
            throw new Failure("its geometry unpacks to more than the limit of 4 GB; export less of it");
        }
        json.withArray("bufferViews")
                .addObject()
                .put("buffer", 0)
                .put("byteOffset", offset)
                .put("byteLength", bytes.remaining());
        while (bytes.hasRemaining()) {
            offset += data.write(bytes, offset);
        }
        return json.path("bufferViews").size() - 1;
    }

    @Override
    public void close() throws IOException {
        data.close();
        bench.close();
    }
}
