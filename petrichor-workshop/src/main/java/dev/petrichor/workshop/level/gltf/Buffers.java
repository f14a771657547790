package dev.petrichor.workshop.level.gltf;

import static dev.petrichor.workshop.level.gltf.GltfDocument.size;

import com.fasterxml.jackson.databind.JsonNode;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.IdentityHashMap;
import java.util.Optional;

/** The bytes of a glTF file's buffer views, wherever they are kept. Only those in use are read. */
final class Buffers {
    private final GltfDocument document;
    private final ReferencedFiles references;
    private final IdentityHashMap<JsonNode, ByteBuffer> loaded = new IdentityHashMap<>();

    Buffers(GltfDocument document, ReferencedFiles references) {
        this.document = document;
        this.references = references;
    }

    ByteBuffer view(JsonNode index) {
        JsonNode view = document.item("bufferViews", index);
        JsonNode packing = GltfDocument.extension(view, "EXT_meshopt_compression");
        ByteBuffer bytes = packing.isObject() ? loaded.get(view) : range(view);
        if (bytes == null) {
            bytes = Meshopt.decode(packing, range(packing));
            loaded.put(view, bytes);
        }
        return bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer range(JsonNode range) {
        ByteBuffer buffer = loaded.computeIfAbsent(document.item("buffers", range.path("buffer")), this::load);
        int offset = size(range, "byteOffset");
        int length = size(range, "byteLength");
        if ((long) offset + length > buffer.limit()) {
            String uri =
                    document.item("buffers", range.path("buffer")).path("uri").asText("data:");
            throw Failure.damaged((uri.startsWith("data:") ? "its buffer" : "its buffer \"" + uri + "\"")
                    + " is cut short: it has " + buffer.limit() + " bytes, and " + ((long) offset + length)
                    + " are needed");
        }
        return buffer.slice(offset, length);
    }

    private ByteBuffer load(JsonNode buffer) {
        if (!buffer.hasNonNull("uri")) {
            ByteBuffer binary = document.binary();
            if (binary == null) {
                throw Failure.damaged("it has a buffer with no data");
            }
            return binary;
        }
        String uri = buffer.path("uri").asText();
        try {
            if (isInline(uri)) {
                return ByteBuffer.wrap(inline(uri));
            }
            Path file = find(uri)
                    .orElseThrow(() -> new Failure(
                            "its geometry is in \"" + uri + "\", which is missing; put that file beside it"));
            if (Files.size(file) > Limits.FILE_BYTES) {
                throw new Failure("its buffer \"" + uri + "\" is over the limit of 2 GB; export less of the level");
            }
            return ByteBuffer.wrap(Files.readAllBytes(file));
        } catch (IOException e) {
            throw Failure.damaged("one of its buffers cannot be read (" + e.getMessage() + ")");
        }
    }

    static boolean isInline(String uri) {
        return uri.startsWith("data:");
    }

    static byte[] inline(String uri) throws IOException {
        try {
            return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
        } catch (IllegalArgumentException e) {
            throw new IOException("its base64 text is damaged", e);
        }
    }

    /** A URI should be percent-encoded, but many are written raw. Nothing is fetched from a network. */
    Optional<Path> find(String uri) {
        try {
            return references
                    .find(URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8))
                    .or(() -> references.find(uri));
        } catch (IllegalArgumentException notEncoded) {
            return references.find(uri);
        }
    }
}
