package dev.petrichor.shelter;

import dev.petrichor.internal.trace.MeshLevel;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * Reads and writes {@code .shelter} files. The same map always gives the same bytes, on any machine: that is why the
 * file leaves out repeated columns by itself, and does not use zlib, whose output differs between builds.
 */
public final class ShelterFile {
    // As in PNG, the high byte and the line ends show a file that was handled as text.
    private static final byte[] MAGIC = {(byte) 0x89, 'S', 'H', 'E', 'L', 'T', 'E', 'R', '\r', '\n', 0x1A, '\n'};
    // Versions 1 and 2 hold voxels alone: those of triangles, and blocks. Version 3 adds the triangles themselves.
    private static final int VOXELS_VERSION = 1;
    private static final int BLOCKS_VERSION = 2;
    private static final int VERSION = 3;
    private static final int MOST_WORDS = VoxelSpace.MOST_LAYERS / Long.SIZE + 1;

    private ShelterFile() {}

    /** Writes the map and flushes the stream, which stays open. */
    public static void write(ShelterMap map, OutputStream stream) throws IOException {
        CheckedOutputStream checked = new CheckedOutputStream(new BufferedOutputStream(stream), new CRC32());
        DataOutputStream out = new DataOutputStream(checked);
        out.write(MAGIC);
        out.writeInt(VERSION);
        ShelterSettings settings = map.settings();
        Bounds bounds = settings.bounds();
        out.writeFloat(settings.voxelSize());
        out.writeFloat(settings.overhangReach());
        for (float limit :
                new float[] {bounds.minX(), bounds.minY(), bounds.minZ(), bounds.maxX(), bounds.maxY(), bounds.maxZ()
                }) {
            out.writeFloat(limit);
        }
        List<SolidTile> tiles = map.level.stored.inOrder();
        out.writeInt(tiles.size());
        for (SolidTile tile : tiles) {
            out.writeInt(tile.tileX);
            out.writeInt(tile.tileZ);
            out.writeInt(tile.firstWord);
            out.writeInt(tile.words);
            byte[] columns = encodeColumns(tile);
            out.writeInt(columns.length);
            out.write(columns);
        }
        out.writeFloat(settings.unitsPerMetre());
        out.writeBoolean(settings.hasBlocks());
        MeshRecords.write(map.level.meshes.meshes(), out);
        out.writeInt((int) checked.getChecksum().getValue());
        out.flush();
    }

    /** Each group of like columns is its length, the column's words, and the depth of each of its surfaces. */
    private static byte[] encodeColumns(SolidTile tile) {
        int stored = tile.bits.length / tile.words;
        ByteBuffer out = ByteBuffer.allocate((stored + tile.depths.length) * 2 + tile.bits.length * Long.BYTES);
        int depth = 0;
        int column = 0;
        while (column < stored) {
            int runs = countRuns(tile.bits, tile.words, column);
            int alike = 1;
            while (column + alike < stored && sameAsFirst(tile, column, alike, depth, runs)) {
                alike++;
            }
            out.putChar((char) (tile.isUniform() ? SolidTile.COLUMNS : alike));
            for (int word = 0; word < tile.words; word++) {
                out.putLong(tile.bits[column * tile.words + word]);
            }
            for (int run = 0; run < runs; run++) {
                out.putChar(tile.depths[depth + run]);
            }
            column += alike;
            depth += alike * runs;
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private static boolean sameAsFirst(SolidTile tile, int first, int ahead, int firstDepth, int runs) {
        int a = first * tile.words;
        int b = (first + ahead) * tile.words;
        int depth = firstDepth + ahead * runs;
        return Arrays.equals(tile.bits, a, a + tile.words, tile.bits, b, b + tile.words)
                && Arrays.equals(tile.depths, firstDepth, firstDepth + runs, tile.depths, depth, depth + runs);
    }

    private static int countRuns(long[] bits, int words, int column) {
        int runs = 0;
        for (int word = 0; word < words; word++) {
            runs += Long.bitCount(SolidTile.runTops(bits, words, column, word));
        }
        return runs;
    }

    /**
     * Reads a map to the end of the stream, which stays open.
     *
     * @throws IOException if it is not a shelter file, is damaged, is of a newer version, or would not fit in memory; the message says which
     */
    public static ShelterMap read(InputStream stream) throws IOException {
        CheckedInputStream checked = new CheckedInputStream(new BufferedInputStream(stream), new CRC32());
        DataInputStream in = new DataInputStream(checked);
        byte[] magic = in.readNBytes(MAGIC.length);
        if (!Arrays.equals(magic, MAGIC)) {
            throw new IOException(magic.length == 0 ? "the file is empty" : "this is not a shelter file");
        }
        try {
            int version = in.readInt();
            if (version < VOXELS_VERSION || version > VERSION) {
                throw new IOException("the shelter file has format version " + version
                        + ", and this Petrichor reads up to " + VERSION + "; it is newer, or damaged");
            }
            ByteBuffer header = ByteBuffer.wrap(readExactly(in, 8 * Float.BYTES));
            // Tiles stay packed until the checksum has vouched for the sizes in them.
            List<PackedTile> packed = new ArrayList<>();
            int count = in.readInt();
            require(count >= 0, "its count of tiles is negative");
            while (packed.size() < count) {
                packed.add(new PackedTile(
                        in.readInt(), in.readInt(), in.readInt(), in.readInt(), readExactly(in, in.readInt())));
            }
            float unitsPerMetre = version == VERSION ? in.readFloat() : unitsOfOldFile(header);
            boolean blocks = version == VERSION ? in.readBoolean() : version == BLOCKS_VERSION;
            List<TriangleMesh> meshes = version == VERSION ? MeshRecords.read(in) : List.of();
            int checksum = (int) checked.getChecksum().getValue();
            require(in.readInt() == checksum, "its checksum does not match");
            require(in.read() < 0, "something follows its end");
            return unpack(header, unitsPerMetre, version < VERSION, packed, blocks)
                    .edited(List.of(), meshes);
        } catch (EOFException e) {
            throw new IOException("the shelter file is cut short, or damaged", e);
        } catch (IllegalArgumentException e) {
            throw new IOException("the shelter file is damaged: " + e.getMessage(), e);
        }
    }

    /** Those did not say, but their overhang reach was 4 m unless it was set. */
    private static float unitsOfOldFile(ByteBuffer header) {
        float guess = header.getFloat(Float.BYTES) / 4;
        return guess >= 1e-6f && guess <= 1e6f ? guess : 1;
    }

    static byte[] readExactly(DataInputStream in, int length) throws IOException {
        require(length >= 0, "a length is negative");
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return bytes;
    }

    private static ShelterMap unpack(
            ByteBuffer header, float unitsPerMetre, boolean guessed, List<PackedTile> packed, boolean blocks)
            throws IOException {
        ShelterSettings stated = ShelterSettings.of(header.getFloat(), unitsPerMetre);
        ShelterSettings settings = (guessed ? stated.withGuessedUnits() : stated)
                .withOverhangReach(header.getFloat())
                .withBounds(new Bounds(
                        header.getFloat(),
                        header.getFloat(),
                        header.getFloat(),
                        header.getFloat(),
                        header.getFloat(),
                        header.getFloat()));
        List<SolidTile> tiles = new ArrayList<>();
        long previous = Long.MIN_VALUE;
        long bytes = packed.stream().mapToLong(PackedTile::bytesOfBits).sum();
        for (PackedTile tile : packed) {
            checkMemory(bytes);
            long order = ((long) tile.tileZ << 32) + tile.tileX;
            require(order > previous, "its tiles are out of order");
            previous = order;
            SolidTile solid = tile.unpack();
            bytes += (long) Character.BYTES * solid.depths.length;
            tiles.add(solid);
        }
        VoxelBox box = VoxelBox.around(tiles);
        require(box.height() <= VoxelSpace.MOST_LAYERS, "its map is too tall");
        require(!blocks || box.isWithinBlockHeights(), "its blocks leave the heights -8192 to 8191");
        ShelterSettings grid = blocks ? settings.withBlocks() : settings;
        return new ShelterMap(grid, MeshLevel.EMPTY, StoredVoxels.of(tiles, grid), new TileCache());
    }

    /** Like columns are stored once, so a file can be five hundred times smaller than its map. */
    private static void checkMemory(long bytes) throws IOException {
        if (bytes > TriangleBins.budget()) {
            throw new IOException("the shelter file unpacks to " + (bytes >> 20)
                    + " MB or more, which is more memory than Java has; raise -Xmx, or bake with larger voxels");
        }
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    private static final class PackedTile {
        final int tileX;
        final int tileZ;
        final int firstWord;
        final int words;
        final ByteBuffer groups;

        PackedTile(int tileX, int tileZ, int firstWord, int words, byte[] groups) {
            this.tileX = tileX;
            this.tileZ = tileZ;
            this.firstWord = firstWord;
            this.words = words;
            this.groups = ByteBuffer.wrap(groups);
        }

        private boolean isUniform() {
            return groups.limit() >= 2 && groups.getChar(0) == SolidTile.COLUMNS;
        }

        /** Also checks the tile's place and height, which {@link #unpack} trusts. */
        long bytesOfBits() {
            long farthest = Math.max(
                    Math.max(Math.abs((long) tileX), Math.abs((long) tileZ)) * SolidTile.SIDE,
                    Math.abs((long) firstWord) * Long.SIZE);
            require(farthest <= VoxelSpace.FARTHEST && words >= 1 && words <= MOST_WORDS, "a tile is out of range");
            return (long) Long.BYTES * words * (isUniform() ? 1 : SolidTile.COLUMNS);
        }

        SolidTile unpack() {
            boolean uniform = isUniform();
            int stored = uniform ? 1 : SolidTile.COLUMNS;
            long[] bits = new long[stored * words];
            StringBuilder depths = new StringBuilder();
            int column = 0;
            while (column < stored) {
                column += unpackGroup(bits, column, uniform, depths);
            }
            require(!groups.hasRemaining(), "a tile has too many columns");
            return new SolidTile(
                    tileX, tileZ, firstWord, words, bits, depths.toString().toCharArray());
        }

        private int unpackGroup(long[] bits, int column, boolean uniform, StringBuilder depths) {
            require(groups.remaining() >= 2 + words * Long.BYTES, "a tile has too few columns");
            int length = groups.getChar();
            require(length >= 1 && column + length <= SolidTile.COLUMNS, "a tile has too many columns");
            for (int word = 0; word < words; word++) {
                bits[column * words + word] = groups.getLong();
            }
            char[] surfaces = new char[countRuns(bits, words, column)];
            require(groups.remaining() >= 2 * surfaces.length, "a tile has too few surfaces");
            for (int run = 0; run < surfaces.length; run++) {
                surfaces[run] = groups.getChar();
            }
            int copies = uniform ? 1 : length;
            for (int copy = 0; copy < copies; copy++) {
                System.arraycopy(bits, column * words, bits, (column + copy) * words, words);
                depths.append(surfaces);
            }
            return copies;
        }
    }
}
