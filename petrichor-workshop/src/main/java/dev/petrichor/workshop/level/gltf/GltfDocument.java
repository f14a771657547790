package dev.petrichor.workshop.level.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.petrichor.workshop.io.Failure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a glTF file, with checked ways to follow it.
 *
 * @param binary the binary chunk, if the file is a GLB that has one
 */
record GltfDocument(JsonNode json, @Nullable ByteBuffer binary) {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;

    private static final Set<String> UNDERSTOOD = Set.of(
            "KHR_draco_mesh_compression",
            "KHR_mesh_quantization",
            "EXT_meshopt_compression",
            "EXT_mesh_gpu_instancing",
            "KHR_node_visibility",
            "KHR_lights_punctual",
            "KHR_animation_pointer",
            "MSFT_texture_dds");

    static GltfDocument read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        ByteBuffer all = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        GltfDocument document = bytes.length >= 4 && all.getInt(0) == GLB_MAGIC
                ? fromGlb(all)
                : new GltfDocument(parse(bytes, 0, bytes.length), null);
        document.checkVersionAndExtensions();
        return document;
    }

    private static GltfDocument fromGlb(ByteBuffer all) throws IOException {
        if (all.limit() < 20 || Integer.toUnsignedLong(all.getInt(8)) > all.limit()) {
            throw Failure.damaged("it is cut short, at " + all.limit() + " bytes");
        }
        if (all.getInt(4) != 2) {
            throw new Failure("it is GLB version " + all.getInt(4) + "; export it as glTF 2.0");
        }
        JsonNode json = null;
        ByteBuffer binary = null;
        for (int at = 12; at + 8 <= all.getInt(8); at += 8 + all.getInt(at)) {
            int length = all.getInt(at);
            if (length < 0 || length > all.limit() - at - 8) {
                throw Failure.damaged("it is cut short: a chunk runs past its end");
            }
            if (all.getInt(at + 4) == JSON_CHUNK && json == null) {
                json = parse(all.array(), all.arrayOffset() + at + 8, length);
            } else if (all.getInt(at + 4) == BINARY_CHUNK && binary == null) {
                binary = all.slice(at + 8, length);
            }
        }
        if (json == null) {
            throw Failure.damaged("it has no JSON chunk");
        }
        return new GltfDocument(json, binary);
    }

    private static JsonNode parse(byte[] bytes, int from, int length) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                // A whole buffer may be one string, and exporters write NaN into bounds that nothing here reads.
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build();
        try {
            return new ObjectMapper(factory).readTree(bytes, from, length);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            boolean misencoded = String.valueOf(e.getOriginalMessage()).startsWith("Invalid UTF-8");
            throw Failure.damaged(
                    (misencoded ? "its JSON is not UTF-8" : "it is cut short, damaged or not glTF: its JSON breaks off")
                            + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr()));
        }
    }

    private void checkVersionAndExtensions() {
        String version = json.path("asset").path("version").asText();
        if (!version.startsWith("2")) {
            throw new Failure((version.isEmpty() ? "it is not glTF: it has no asset.version" : "it is glTF " + version)
                    + "; export it as glTF 2.0");
        }
        for (JsonNode required : json.path("extensionsRequired")) {
            String name = required.asText();
            // Whatever only changes the look cannot lose a roof.
            if (!UNDERSTOOD.contains(name) && !name.matches("(KHR|EXT)_(materials|texture)_.*")) {
                throw new Failure("it needs the extension " + name + ", which cannot be read; export it without");
            }
        }
    }

    /** Follows an index into one of the top-level lists. */
    JsonNode item(String list, JsonNode index) {
        JsonNode item = index.canConvertToExactIntegral() && index.canConvertToInt()
                ? json.path(list).get(index.asInt())
                : null;
        if (item == null || !item.isObject()) {
            throw Failure.damaged(
                    index.isMissingNode()
                            ? "a reference to one of its " + list + " is missing"
                            : "it refers to " + list + "[" + index + "], which does not exist");
        }
        return item;
    }

    /** Reads a count, offset or length, which is 0 if absent. */
    static int size(JsonNode owner, String field) {
        JsonNode value = owner.path(field);
        if (value.isMissingNode()) {
            return 0;
        }
        if (!value.canConvertToExactIntegral() || !value.canConvertToInt() || value.asInt() < 0) {
            throw Failure.damaged("it has a " + field + " of " + value + ", which is impossible");
        }
        return value.asInt();
    }

    /** Reads a number that only changes the look, so one that is not finite can count as absent. */
    static float number(JsonNode owner, String field, float otherwise) {
        float value = (float) owner.path(field).asDouble(otherwise);
        return Float.isFinite(value) ? value : otherwise;
    }

    /** Reads as many finite numbers as there are defaults. */
    static float[] numbers(JsonNode owner, String field, float... defaults) {
        JsonNode list = owner.path(field);
        if (list.isMissingNode()) {
            return defaults;
        }
        float[] values = new float[defaults.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = list.path(i).floatValue();
            if (list.size() != values.length || !list.path(i).isNumber() || !Float.isFinite(values[i])) {
                throw Failure.damaged("it has a " + field + " that is not " + values.length + " finite numbers");
            }
        }
        return values;
    }

    /** Returns a list that may be absent, but must not be anything else. */
    static JsonNode list(JsonNode owner, String field) {
        JsonNode list = owner.path(field);
        if (!list.isArray() && !list.isMissingNode()) {
            throw Failure.damaged("its \"" + field + "\" is not a list");
        }
        return list;
    }

    static JsonNode extension(JsonNode owner, String name) {
        return owner.path("extensions").path(name);
    }

    /** Returns those of a modelling tool's custom properties that are the weather's, as jME user data. */
    static Map<String, Object> extras(JsonNode owner) {
        Map<String, Object> found = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> extra : owner.path("extras").properties()) {
            JsonNode value = extra.getValue();
            if (extra.getKey().startsWith("petrichor.") && value.isValueNode() && !value.isNull()) {
                found.put(extra.getKey(), value.isNumber() ? (Object) value.floatValue() : value.asText());
            }
        }
        return found;
    }
}
