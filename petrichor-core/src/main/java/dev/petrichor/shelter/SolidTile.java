package dev.petrichor.shelter;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The solid voxels of 32 by 32 columns, one bit each, with the exact surface at the top of every run of them.
 * Immutable. A tile whose columns are all alike, as on open ground, stores just one.
 */
final class SolidTile extends TileTrie.Square {
    static final int SHIFT = 5;
    static final int SIDE = 1 << SHIFT;
    static final int COLUMNS = SIDE * SIDE;

    /** A surface is stored as its depth below the top of its run, in this many steps to the voxel. */
    static final int DEPTH_STEPS = 1024;

    final int firstWord;
    final int words;
    final int lowestLayer;
    final int highestLayer;

    /** Column after column, each from its lowest word up. */
    final long[] bits;

    /** One for each run, in the order of the bits. */
    final char[] depths;

    private final int columnMask;
    private final int[] endDepth;

    /**
     * Takes either one column or all of them. There must be a solid voxel, and one depth for each run. With no depths,
     * each surface is the very top of its voxel, as a block's is.
     */
    SolidTile(int tileX, int tileZ, int firstWord, int words, long[] bits, char @Nullable [] depths) {
        this(tileX, tileZ, firstWord, bits, new TileIndex(bits, words, null), depths);
    }

    private SolidTile(int tileX, int tileZ, int firstWord, long[] bits, TileIndex index, char @Nullable [] depths) {
        super(tileX, tileZ);
        this.firstWord = firstWord;
        this.bits = bits;
        words = index.anyColumn.length;
        columnMask = bits.length / words - 1;
        endDepth = index.endDepth;
        long[] anyColumn = index.anyColumn;

        int runs = index.runs;
        this.depths = depths == null ? new char[runs] : depths;
        if (runs == 0 || runs != this.depths.length) {
            throw new IllegalArgumentException("a tile has " + runs + " runs and " + this.depths.length + " surfaces");
        }
        int word = 0;
        while (anyColumn[word] == 0) {
            word++;
        }
        lowestLayer = (firstWord + word) * Long.SIZE + Long.numberOfTrailingZeros(anyColumn[word]);
        highestLayer = top(anyColumn, 0);
    }

    /** Takes all the columns, and keeps one if they are alike. Returns null if nothing is solid. */
    static @Nullable SolidTile compact(
            int tileX, int tileZ, int firstWord, int words, long[] bits, TileIndex.Surfaces surfaces) {
        TileIndex index = new TileIndex(bits, words, surfaces);
        if (index.runs == 0) {
            return null;
        }
        char[] depths = Arrays.copyOf(index.depths, index.runs);
        int runs = depths.length / COLUMNS;
        boolean alike = Arrays.equals(bits, 0, bits.length - words, bits, words, bits.length)
                && Arrays.equals(depths, 0, depths.length - runs, depths, runs, depths.length);
        return alike
                ? new SolidTile(tileX, tileZ, firstWord, words, Arrays.copyOf(bits, words), Arrays.copyOf(depths, runs))
                : new SolidTile(tileX, tileZ, firstWord, bits, index, depths);
    }

    static int column(int x, int z) {
        return ((z & (SIDE - 1)) << SHIFT) | (x & (SIDE - 1));
    }

    /** Returns the solid voxels of a word that have air above them. */
    static long runTops(long[] bits, int words, int column, int word) {
        int at = column * words + word;
        long above = word + 1 < words ? bits[at + 1] << 63 : 0;
        return bits[at] & ~((bits[at] >>> 1) | above);
    }

    /** Returns a copy of every column, over a range of words that holds the tile's own. */
    long[] allColumns(int fromWord, int count) {
        if (bits.length == COLUMNS * count) {
            return bits.clone();
        }
        long[] all = new long[COLUMNS * count];
        for (int column = 0; column < COLUMNS; column++) {
            System.arraycopy(bits, (column & columnMask) * words, all, column * count + firstWord - fromWord, words);
        }
        return all;
    }

    /** Returns whether every surface is the very top of its voxel, so that the bits say all. */
    boolean isBlocky() {
        return depths[0] == 0 && Arrays.equals(depths, 1, depths.length, depths, 0, depths.length - 1);
    }

    boolean isUniform() {
        return columnMask == 0;
    }

    /** Returns layers {@code 64 * word} and up of a column, from the lowest bit. */
    long word(int column, int word) {
        int local = word - firstWord;
        return local < 0 || local >= words ? 0 : bits[(column & columnMask) * words + local];
    }

    boolean isSolid(int column, int layer) {
        return (word(column, layer >> 6) & (1L << layer)) != 0;
    }

    /** Returns the lowest solid layer of a column from this one up, or {@link VoxelSpace#NOTHING}. */
    int nextSolid(int column, int layer) {
        int from = Math.max(layer, lowestLayer);
        long mask = -1L << from;
        for (int word = from >> 6; word < firstWord + words; word++) {
            long solid = word(column, word) & mask;
            if (solid != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(solid);
            }
            mask = -1L;
        }
        return VoxelSpace.NOTHING;
    }

    long solidVoxels() {
        return Arrays.stream(bits).map(Long::bitCount).sum() * (isUniform() ? COLUMNS : 1);
    }

    /** Returns about the memory that it takes. */
    long bytes() {
        return 128L + (long) Long.BYTES * bits.length + 2L * depths.length + (long) Integer.BYTES * endDepth.length;
    }

    /** Returns a column's highest solid layer, or {@link VoxelSpace#NOTHING}. */
    int top(int column) {
        return top(bits, (column & columnMask) * words);
    }

    private int top(long[] source, int start) {
        for (int word = words - 1; word >= 0; word--) {
            if (source[start + word] != 0) {
                return (firstWord + word) * Long.SIZE + 63 - Long.numberOfLeadingZeros(source[start + word]);
            }
        }
        return VoxelSpace.NOTHING;
    }

    /** Returns the lowest layer, from this one up, in which a run ends, or {@link VoxelSpace#NOTHING}. */
    int nextRunTop(int column, int layer) {
        int local = Math.max(0, layer - firstWord * Long.SIZE);
        long mask = -1L << local;
        for (int word = local >> 6; word < words; word++) {
            long tops = runTops(bits, words, column & columnMask, word) & mask;
            if (tops != 0) {
                return (firstWord + word) * Long.SIZE + Long.numberOfTrailingZeros(tops);
            }
            mask = -1L;
        }
        return VoxelSpace.NOTHING;
    }

    /** Returns the height, in grid coordinates, of the surface of the run that ends in this layer. */
    double surface(int column, int runTop) {
        int stored = column & columnMask;
        int own = (runTop >> 6) - firstWord;
        int run = endDepth[stored] - Long.bitCount(runTops(bits, words, stored, own) & (-1L << runTop));
        for (int word = own + 1; word < words; word++) {
            run -= Long.bitCount(runTops(bits, words, stored, word));
        }
        return runTop + 1 - depths[run] / (double) DEPTH_STEPS;
    }
}
