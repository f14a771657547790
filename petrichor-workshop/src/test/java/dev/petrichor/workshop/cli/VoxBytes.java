package dev.petrichor.workshop.cli;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Lays out the chunks of a MagicaVoxel file. */
final class VoxBytes {
    private VoxBytes() {}

    static int voxel(int x, int y, int z, int colour) {
        return x | y << 8 | z << 16 | colour << 24;
    }

    /** Lays out integers, text with its length, and bytes as they are. */
    static byte[] bytes(Object... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Object part : parts) {
            if (part instanceof Integer number) {
                out.writeBytes(ByteBuffer.allocate(4)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(number)
                        .array());
            } else {
                out.writeBytes(part instanceof String text ? bytes(text.length(), ascii(text)) : (byte[]) part);
            }
        }
        return out.toByteArray();
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    static byte[] chunk(String id, Object... content) {
        return bytes(ascii(id), bytes(content).length, 0, bytes(content));
    }

    static byte[] model(int x, int y, int z, int... voxels) {
        return bytes(
                chunk("SIZE", x, y, z),
                chunk("XYZI", voxels.length, bytes(Arrays.stream(voxels).boxed().toArray())));
    }

    static byte[] transform(int id, int child, int layer, String hidden, String rotation, String translation) {
        return chunk("nTRN", id, 1, "_hidden", hidden, child, -1, layer, 1, 2, "_r", rotation, "_t", translation);
    }

    static byte[] file(Object... chunks) {
        return bytes(ascii("VOX "), 150, ascii("MAIN"), 0, bytes(chunks).length, bytes(chunks));
    }
}
