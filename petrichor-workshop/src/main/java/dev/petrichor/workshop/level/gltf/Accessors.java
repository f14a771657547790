package dev.petrichor.workshop.level.gltf;

import static dev.petrichor.workshop.level.gltf.GltfDocument.size;

import com.fasterxml.jackson.databind.JsonNode;
import dev.petrichor.workshop.io.Failure;
import java.nio.ByteBuffer;
import java.util.Map;

/** Reads accessors of any layout and number type, and checks that each lies within its data. */
final class Accessors {
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;
    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    /** A sparse accessor's zeros take no room in the file, so nothing else bounds their number. */
    private static final int MOST_IMPLIED = 10_000_000;

    private static final int MOST_NUMBERS = 400_000_000;

    private final GltfDocument document;
    private final Buffers buffers;

    Accessors(GltfDocument document, Buffers buffers) {
        this.document = document;
        this.buffers = buffers;
    }

    /** Evenly spaced elements in a buffer view. */
    private record Run(ByteBuffer bytes, int offset, int stride, int type) {
        double get(int element, int component) {
            int at = offset + element * stride + component * bytesOf(type);
            return switch (type) {
                case BYTE -> bytes.get(at);
                case UNSIGNED_BYTE -> bytes.get(at) & 0xFF;
                case SHORT -> bytes.getShort(at);
                case UNSIGNED_SHORT -> bytes.getChar(at);
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(at));
                default -> bytes.getFloat(at);
            };
        }
    }

    private interface Sink {
        void put(int at, double value);
    }

    int width(JsonNode index) {
        return WIDTHS.getOrDefault(
                document.item("accessors", index).path("type").asText(), 0);
    }

    int count(JsonNode index) {
        return size(document.item("accessors", index), "count");
    }

    void checkWidth(JsonNode index, int width) {
        if (width(index) != width) {
            throw Failure.damaged("accessor " + index + " does not hold " + width + " numbers for each element");
        }
    }

    float[] floats(JsonNode index, int width) {
        JsonNode accessor = checked(index, width);
        float[] values = new float[size(accessor, "count") * width];
        double largest = divisor(index);
        if (largest > 1) {
            read(accessor, width, (at, value) -> values[at] = (float) Math.max(value / largest, -1));
        } else {
            read(accessor, width, (at, value) -> values[at] = (float) value);
        }
        return values;
    }

    /** Returns the stored value that stands for 1: a normalized integer's largest, and otherwise 1 itself. */
    double divisor(JsonNode index) {
        JsonNode accessor = document.item("accessors", index);
        int type = accessor.path("componentType").asInt();
        if (!accessor.path("normalized").asBoolean() || type == FLOAT) {
            return 1;
        }
        return Math.pow(2, 8 * bytesOf(type) - (type == BYTE || type == SHORT ? 1 : 0)) - 1;
    }

    int[] integers(JsonNode index) {
        JsonNode accessor = checked(index, 1);
        if (accessor.path("componentType").asInt() == FLOAT) {
            throw Failure.damaged("accessor " + index + " holds floats where indices should be");
        }
        int[] values = new int[size(accessor, "count")];
        read(accessor, 1, (at, value) -> values[at] = (int) value);
        return values;
    }

    private JsonNode checked(JsonNode index, int width) {
        checkWidth(index, width);
        JsonNode accessor = document.item("accessors", index);
        int count = size(accessor, "count");
        if (count == 0
                || (long) count * width > MOST_NUMBERS
                || (!accessor.has("bufferView") && count > MOST_IMPLIED)) {
            throw Failure.damaged("accessor " + index + " claims " + count + " elements");
        }
        if (accessor.has("bufferView")) {
            run(accessor, accessor.path("componentType").asInt(), count, width);
        } else if (!accessor.has("sparse")) {
            // The format calls this all zeros. In practice the data is in an extension that is not understood.
            JsonNode used = document.json().path("extensionsUsed");
            throw Failure.damaged("accessor " + index + " has no data"
                    + (used.isEmpty()
                            ? ""
                            : ", or keeps it in an extension that cannot be read (the file uses " + used + ")"));
        }
        return accessor;
    }

    private void read(JsonNode accessor, int width, Sink sink) {
        int count = size(accessor, "count");
        int type = accessor.path("componentType").asInt();
        if (accessor.has("bufferView")) {
            Run run = run(accessor, type, count, width);
            for (int element = 0; element < count; element++) {
                for (int component = 0; component < width; component++) {
                    sink.put(element * width + component, run.get(element, component));
                }
            }
        }
        JsonNode sparse = accessor.path("sparse");
        int changes = size(sparse, "count");
        if (changes > 0) {
            JsonNode indices = sparse.path("indices");
            Run places = run(indices, indices.path("componentType").asInt(), changes, 1);
            Run values = run(sparse.path("values"), type, changes, width);
            for (int change = 0; change < changes; change++) {
                int element = (int) places.get(change, 0);
                if (element < 0 || element >= count) {
                    throw Failure.damaged("a sparse accessor changes element " + element + " of " + count);
                }
                for (int component = 0; component < width; component++) {
                    sink.put(element * width + component, values.get(change, component));
                }
            }
        }
    }

    private Run run(JsonNode owner, int type, int count, int width) {
        JsonNode view = owner.path("bufferView");
        ByteBuffer bytes = buffers.view(view);
        int elementBytes = width * bytesOf(type);
        int declared = size(document.item("bufferViews", view), "byteStride");
        int stride = declared == 0 ? elementBytes : declared;
        int offset = size(owner, "byteOffset");
        if (stride < elementBytes || offset + (count - 1L) * stride + elementBytes > bytes.limit()) {
            throw Failure.damaged("an accessor of " + count + " elements does not fit in buffer view " + view);
        }
        return new Run(bytes, offset, stride, type);
    }

    private static int bytesOf(int type) {
        return switch (type) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            case UNSIGNED_INT, FLOAT -> 4;
            default -> throw Failure.damaged("an accessor has the unknown componentType " + type);
        };
    }
}
