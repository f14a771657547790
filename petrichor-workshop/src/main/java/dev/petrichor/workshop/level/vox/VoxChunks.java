package dev.petrichor.workshop.level.vox;

import dev.petrichor.workshop.io.Failure;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The chunks of a MagicaVoxel file, as its author's format notes lay them out. Z is still up. */
final class VoxChunks {
    private static final int HEADER_BYTES = 12;

    /** A box of voxels. Each is x, y, z and a colour number, from its low byte to its high one. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Model(int sizeX, int sizeY, int sizeZ, int[] voxels) {}

    /**
     * A transform, group or shape node.
     *
     * @param frame a transform's first keyframe
     * @param model a shape's first model, or -1
     */
    record SceneNode(
            Map<String, String> attributes, int layer, Map<String, String> frame, List<Integer> children, int model) {}

    final List<Model> models = new ArrayList<>();
    final Map<Integer, SceneNode> nodes = new HashMap<>();
    final Map<Integer, Map<String, String>> layers = new HashMap<>();
    final Palette palette = new Palette();
    private int[] size = {};

    VoxChunks(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < 4 || !text(file, 4).equals("VOX ")) {
            throw new Failure("it is not a MagicaVoxel file; open it in MagicaVoxel and save it");
        }
        try {
            file.getInt(); // Versions differ only in chunks that can be skipped.
            if (!text(file, 4).equals("MAIN")) {
                throw Failure.damaged("it has no MAIN chunk");
            }
            int ownBytes = file.getInt();
            int childBytes = file.getInt();
            take(file, ownBytes);
            if (childBytes > file.remaining()) {
                throw new BufferUnderflowException();
            }
            // To the end of the file, because some writers understate the length.
            while (file.remaining() >= HEADER_BYTES || file.position() < 8L + HEADER_BYTES + childBytes) {
                String id = text(file, 4);
                int length = file.getInt();
                file.getInt();
                read(id, take(file, length));
            }
        } catch (BufferUnderflowException e) {
            throw Failure.damaged("it is cut short, or a chunk claims more than it holds");
        }
    }

    private void read(String id, ByteBuffer chunk) {
        switch (id) {
            case "SIZE" -> size = new int[] {chunk.getInt(), chunk.getInt(), chunk.getInt()};
            case "XYZI" -> readModel(chunk);
            case "RGBA" -> palette.readColours(chunk);
            case "MATL" -> palette.setMaterial(chunk.getInt(), dictionary(chunk));
            case "LAYR" -> layers.put(chunk.getInt(), dictionary(chunk));
            case "nTRN", "nGRP", "nSHP" -> {
                int number = chunk.getInt();
                if (nodes.put(number, node(id, chunk)) != null) {
                    throw Failure.damaged("two of its nodes have the number " + number);
                }
            }
            default -> {
                if (!id.matches("\\w{4}")) {
                    throw Failure.damaged("it has a chunk whose name is not letters");
                }
            }
        }
    }

    private void readModel(ByteBuffer chunk) {
        int count = chunk.getInt();
        if (size.length == 0 || 4L * count != chunk.remaining()) {
            throw Failure.damaged("model " + models.size() + " has no size, or not the " + count + " voxels it claims");
        }
        int[] voxels = new int[count];
        chunk.asIntBuffer().get(voxels);
        models.add(new Model(size[0], size[1], size[2], voxels));
    }

    private static SceneNode node(String id, ByteBuffer chunk) {
        Map<String, String> attributes = dictionary(chunk);
        if (id.equals("nTRN")) {
            int child = chunk.getInt();
            chunk.getInt(); // Reserved.
            int layer = chunk.getInt();
            return new SceneNode(
                    attributes, layer, chunk.getInt() > 0 ? dictionary(chunk) : Map.of(), List.of(child), -1);
        }
        int count = chunk.getInt();
        if (id.equals("nSHP")) {
            return new SceneNode(attributes, -1, Map.of(), List.of(), chunk.getInt() & Integer.MAX_VALUE);
        }
        List<Integer> children = new ArrayList<>();
        for (long i = 0; i < Integer.toUnsignedLong(count); i++) {
            children.add(chunk.getInt());
        }
        return new SceneNode(attributes, -1, Map.of(), children, -1);
    }

    private static Map<String, String> dictionary(ByteBuffer chunk) {
        Map<String, String> entries = new HashMap<>();
        for (int left = chunk.getInt(); left > 0; left--) {
            entries.put(text(chunk, chunk.getInt()), text(chunk, chunk.getInt()));
        }
        return entries;
    }

    private static String text(ByteBuffer from, int length) {
        return StandardCharsets.UTF_8.decode(take(from, length)).toString();
    }

    private static ByteBuffer take(ByteBuffer from, int length) {
        if (length < 0 || length > from.remaining()) {
            throw new BufferUnderflowException();
        }
        ByteBuffer part = from.slice(from.position(), length).order(ByteOrder.LITTLE_ENDIAN);
        from.position(from.position() + length);
        return part;
    }
}
