package dev.petrichor.workshop.level.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.Limits;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Unpacks EXT_meshopt_compression. The decoders are safe on any bytes, but only assert their sizes. */
final class Meshopt {
    /** Well above the best that the codec can do, which is 64 to 1. */
    private static final long BEST_RATIO = 1024;

    private Meshopt() {}

    static ByteBuffer decode(JsonNode packing, ByteBuffer packed) {
        int count = GltfDocument.size(packing, "count");
        int stride = GltfDocument.size(packing, "byteStride");
        String mode = packing.path("mode").asText();
        String filter = packing.path("filter").asText("NONE");
        long bytes = (long) count * stride;
        if (!allowed(mode, filter, count, stride) || bytes > Math.min(Limits.FILE_BYTES, BEST_RATIO * packed.limit())) {
            throw Failure.damaged("its EXT_meshopt_compression data has an impossible mode, filter, count or stride");
        }
        ByteBuffer source =
                BufferUtils.createByteBuffer(packed.limit()).put(packed).flip();
        ByteBuffer plain = BufferUtils.createByteBuffer((int) bytes);
        int status =
                switch (mode) {
                    case "ATTRIBUTES" -> MeshOptimizer.meshopt_decodeVertexBuffer(plain, count, stride, source);
                    case "TRIANGLES" -> MeshOptimizer.meshopt_decodeIndexBuffer(plain, count, stride, source);
                    default -> MeshOptimizer.meshopt_decodeIndexSequence(plain, count, stride, source);
                };
        if (status != 0) {
            throw Failure.damaged("its EXT_meshopt_compression data is damaged");
        }
        switch (filter) {
            case "OCTAHEDRAL" -> MeshOptimizer.meshopt_decodeFilterOct(plain, count, stride);
            case "QUATERNION" -> MeshOptimizer.meshopt_decodeFilterQuat(plain, count, stride);
            case "EXPONENTIAL" -> MeshOptimizer.meshopt_decodeFilterExp(plain, count, stride);
            default -> {}
        }
        return plain;
    }

    private static boolean allowed(String mode, String filter, int count, int stride) {
        if (!mode.equals("ATTRIBUTES")) {
            return filter.equals("NONE")
                    && (stride == 2 || stride == 4)
                    && (mode.equals("INDICES") || (mode.equals("TRIANGLES") && count % 3 == 0));
        }
        return switch (filter) {
            case "NONE", "EXPONENTIAL" -> stride > 0 && stride <= 256 && stride % 4 == 0;
            case "OCTAHEDRAL" -> stride == 4 || stride == 8;
            case "QUATERNION" -> stride == 8;
            default -> false;
        };
    }
}
