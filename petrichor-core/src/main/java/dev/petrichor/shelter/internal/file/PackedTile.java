package dev.petrichor.shelter.internal.file;

import static dev.petrichor.shelter.internal.file.FileInput.require;

import dev.petrichor.internal.Backports;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** One tile of a {@code .shelter} file, in which like columns are stored once. */
record PackedTile(int tileX, int tileZ, int firstWord, int words, ByteBuffer groups) {
    private static final int MOST_WORDS = VoxelSpace.MOST_LAYERS / Long.SIZE + 1;

    static PackedTile read(DataInputStream in) throws IOException {
        return new PackedTile(
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                ByteBuffer.wrap(FileInput.readExactly(in, in.readInt())));
    }

    static void write(SolidTile tile, DataOutputStream out) throws IOException {
        byte[] columns = encodeColumns(tile);
        for (int value : new int[] {tile.tileX, tile.tileZ, tile.firstWord, tile.words, columns.length}) {
            out.writeInt(value);
        }
        out.write(columns);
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
        return Backports.same(tile.bits, a, tile.bits, b, tile.words)
                && Backports.same(tile.depths, firstDepth, tile.depths, depth, runs);
    }

    private static int countRuns(long[] bits, int words, int column) {
        int runs = 0;
        for (int word = 0; word < words; word++) {
            runs += Long.bitCount(SolidTile.runTops(bits, words, column, word));
        }
        return runs;
    }
}
