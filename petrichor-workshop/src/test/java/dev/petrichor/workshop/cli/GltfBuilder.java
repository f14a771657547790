package dev.petrichor.workshop.cli;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A glTF file for a test to alter. It starts as one triangle: (0, 0, 0), (1, 0, 0), (0, 1, 0), facing +Z. */
final class GltfBuilder {
    static final String PRIMITIVE = "/meshes/0/primitives/0";
    private static final ObjectMapper LOOSE = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();

    private final ObjectNode json;
    private final ByteArrayOutputStream data = new ByteArrayOutputStream();

    GltfBuilder() throws IOException {
        json = (ObjectNode) LOOSE.readTree("{asset: {version: '2.0'}, scenes: [{nodes: [0]}], nodes: [{mesh: 0}],"
                + " meshes: [{name: 'roof', primitives: [{attributes: {}}]}]}");
        attribute("POSITION", 3, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    /** Sets the fields of the object at a JSON pointer. Names need no quotes, and text takes single ones. */
    GltfBuilder with(String pointer, String fields) throws IOException {
        ((ObjectNode) json.at(pointer)).setAll((ObjectNode) LOOSE.readTree("{" + fields + "}"));
        return this;
    }

    GltfBuilder attribute(String name, int width, float... values) throws IOException {
        return with(PRIMITIVE + "/attributes", name + ": " + floats(width, values));
    }

    GltfBuilder material(String fields) throws IOException {
        return with("", "materials: [{" + fields + "}]").with(PRIMITIVE, "material: 0");
    }

    int floats(int width, float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return accessor(5126, width, values.length / width, bytes.array());
    }

    int unsignedBytes(int width, int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return accessor(5121, width, values.length / width, bytes);
    }

    /** Adds an accessor and a buffer view, which have the same index. */
    int accessor(int componentType, int width, int count, byte[] bytes) {
        int index = json.path("accessors").size();
        json.withArray("bufferViews")
                .addObject()
                .put("buffer", 0)
                .put("byteOffset", data.size())
                .put("byteLength", bytes.length);
        data.writeBytes(bytes);
        data.writeBytes(new byte[-bytes.length & 3]);
        json.withArray("accessors")
                .addObject()
                .put("bufferView", index)
                .put("componentType", componentType)
                .put("count", count)
                .put("type", width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + width);
        return index;
    }

    ObjectNode json() {
        return json.deepCopy();
    }

    byte[] data() {
        return data.toByteArray();
    }

    /** Writes level.gltf, and its data as "the data+1.bin". */
    Path saveText(Path folder) throws IOException {
        Files.write(folder.resolve("the data+1.bin"), data.toByteArray());
        json.putArray("buffers").addObject().put("uri", "the%20data+1.bin").put("byteLength", data.size());
        return Files.writeString(folder.resolve("level.gltf"), json.toString());
    }

    Path save(Path folder) throws IOException {
        json.putArray("buffers").addObject().put("byteLength", data.size());
        return Files.write(folder.resolve("level.glb"), glb(json.toString(), data()));
    }

    static byte[] glb(String json, byte[] data) {
        int length = json.getBytes(StandardCharsets.UTF_8).length;
        byte[] padded = (json + " ".repeat(-length & 3)).getBytes(StandardCharsets.UTF_8);
        ByteBuffer file = ByteBuffer.allocate(28 + padded.length + data.length).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0x46546C67).putInt(2).putInt(file.capacity());
        file.putInt(padded.length).putInt(0x4E4F534A).put(padded);
        return file.putInt(data.length).putInt(0x004E4942).put(data).array();
    }
}
