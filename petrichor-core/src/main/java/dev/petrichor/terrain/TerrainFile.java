package dev.petrichor.terrain;

import dev.petrichor.internal.AtomicWrite;
import dev.petrichor.internal.Backports;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UTFDataFormatException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * Reads and writes {@code .terrain} files. The same terrain always gives the same bytes, on any machine, which is why
 * they are not compressed: zlib's output differs between builds. Numbers are big-endian.
 *
 * <pre>
 * 12 bytes           89 "TERRAIN" 0D 0A 1A 0A
 * 4                  version: 1
 * 4 + 4 + 4 + 4      columns, rows, spacing, the height of white
 * 1 + 1              whether there are weights; the number of layers
 * for each layer     its path as DataOutput.writeUTF writes it, its repeat, its porosity
 * 4                  CRC-32 of all before it
 * 4 for each sample  heights as floats, row by row
 * 4 for each sample  weights, if there are any
 * 4                  CRC-32 of all before it
 * </pre>
 */
public final class TerrainFile {
    // As in PNG, the high byte and the line ends show a file that was handled as text.
    private static final byte[] MAGIC = {(byte) 0x89, 'T', 'E', 'R', 'R', 'A', 'I', 'N', '\r', '\n', 0x1A, '\n'};
    private static final int VERSION = 1;
    private static final int BLOCK = 1 << 14;

    private record StoredLayer(String material, float repeat, float porosity) {}

    private TerrainFile() {}

    /** Writes the file whole or not at all: after a failure or a crash, the old one is still there. */
    public static void write(Terrain terrain, Path file) throws IOException {
        AtomicWrite.to(file, out -> write(terrain, out));
    }

    /** Reads a file, and fails as {@link #read(InputStream)} does. */
    public static Terrain read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    /** Writes the terrain and flushes the stream, which stays open. */
    public static void write(Terrain terrain, OutputStream stream) throws IOException {
        CheckedOutputStream checked = new CheckedOutputStream(new BufferedOutputStream(stream), new CRC32());
        DataOutputStream out = new DataOutputStream(checked);
        out.write(MAGIC);
        out.writeInt(VERSION);
        out.writeInt(terrain.columns);
        out.writeInt(terrain.rows);
        out.writeFloat(terrain.spacing);
        out.writeFloat(terrain.heightScale());
        out.writeBoolean(terrain.hasWeights());
        out.writeByte(terrain.layers.size());
        for (TerrainLayer layer : terrain.layers) {
            out.writeUTF(layer.material());
            out.writeFloat(layer.repeat());
            out.writeFloat(layer.porosity());
        }
        // The header has a checksum of its own, so that a damaged size is never allocated.
        out.writeInt((int) checked.getChecksum().getValue());
        writeInts(terrain.heights, out);
        if (terrain.weights != null) {
            writeInts(terrain.weights, out);
        }
        out.writeInt((int) checked.getChecksum().getValue());
        out.flush();
    }

    private static void writeInts(int[] values, OutputStream out) throws IOException {
        byte[] block = new byte[Integer.BYTES * BLOCK];
        for (int at = 0; at < values.length; at += BLOCK) {
            int count = Math.min(BLOCK, values.length - at);
            ByteBuffer.wrap(block).asIntBuffer().put(values, at, count);
            out.write(block, 0, Integer.BYTES * count);
        }
    }

    /**
     * Reads a terrain to the end of the stream, which stays open.
     *
     * @throws IOException if it is not a terrain file, is damaged, or is of a newer version; the message says which
     */
    public static Terrain read(InputStream stream) throws IOException {
        CheckedInputStream checked = new CheckedInputStream(new BufferedInputStream(stream), new CRC32());
        DataInputStream in = new DataInputStream(checked);
        byte[] magic = Backports.readUpTo(in, MAGIC.length);
        if (magic.length == 0 || !Backports.same(magic, 0, MAGIC, 0, magic.length)) {
            throw new IOException(magic.length == 0 ? "the file is empty" : "this is not a terrain file");
        }
        try {
            int version = in.readInt();
            if (version != VERSION) {
                throw new IOException("the terrain file has format version " + version + ", and this Petrichor reads "
                        + VERSION + (version > VERSION ? "; open it with a newer Petrichor" : "; it is damaged"));
            }
            return readVersion1(in, checked);
        } catch (EOFException e) {
            throw new IOException("the terrain file is truncated; copy or save it again", e);
        } catch (UTFDataFormatException e) {
            throw new IOException("the terrain file is damaged: a layer's material is not text", e);
        } catch (IllegalArgumentException e) {
            throw new IOException("the terrain file is damaged: " + e.getMessage(), e);
        }
    }

    private static Terrain readVersion1(DataInputStream in, CheckedInputStream checked) throws IOException {
        int columns = in.readInt();
        int rows = in.readInt();
        float spacing = in.readFloat();
        float heightScale = in.readFloat();
        boolean hasWeights = in.readBoolean();
        int count = in.readUnsignedByte();
        Terrain.checkLayerCount(count);
        List<StoredLayer> stored = new ArrayList<>();
        while (stored.size() < count) {
            stored.add(new StoredLayer(in.readUTF(), in.readFloat(), in.readFloat()));
        }
        verify(in, checked);
        int samples = Terrain.samples(columns, rows);
        int[] heights = readInts(samples, in);
        int[] weights = hasWeights ? readInts(samples, in) : null;
        verify(in, checked);
        if (in.read() >= 0) {
            throw new IllegalArgumentException("something follows its end");
        }
        List<TerrainLayer> layers = stored.stream()
                .map(layer -> new TerrainLayer(layer.material, layer.repeat, layer.porosity))
                .toList();
        return new Terrain(columns, rows, spacing, heightScale, heights, weights, layers);
    }

    private static void verify(DataInputStream in, CheckedInputStream checked) throws IOException {
        int expected = (int) checked.getChecksum().getValue();
        if (in.readInt() != expected) {
            throw new IllegalArgumentException("its checksum does not match");
        }
    }

    /** The whole array is made only once a sixteenth of it has arrived, so a header alone cannot fill the heap. */
    private static int[] readInts(int length, DataInputStream in) throws IOException {
        int[] values = new int[Math.min(length, Math.max(BLOCK, length / 16))];
        byte[] block = new byte[Integer.BYTES * BLOCK];
        for (int at = 0; at < length; at += BLOCK) {
            int count = Math.min(BLOCK, length - at);
            in.readFully(block, 0, Integer.BYTES * count);
            values = at + count > values.length ? Arrays.copyOf(values, length) : values;
            ByteBuffer.wrap(block).asIntBuffer().get(values, at, count);
        }
        return values;
    }
}
