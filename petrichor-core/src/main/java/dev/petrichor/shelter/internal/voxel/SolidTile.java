package dev.petrichor.shelter.internal.voxel;

import dev.petrichor.internal.Backports;
import dev.petrichor.shelter.geometry.VoxelTile;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The solid voxels of 32 by 32 columns, one bit each, with the exact surface at the top of every run of them.
 * Immutable. A tile whose columns are all alike, as on open ground, stores just one.
 */
public final class SolidTile implements VoxelTile {
    public static final int SHIFT = 5;
    public static final int SIDE = 1 << SHIFT;
    public static final int COLUMNS = SIDE * SIDE;

    /** A surface is stored as its depth below the top of its run, in this many steps to the voxel. */
    public static final int DEPTH_STEPS = 1024;

    // Each column of a tile also has an index entry and a few surfaces.
    public static final long BYTES_PER_TILE = COLUMNS * 12L;
    public static final long BYTES_PER_WORD = COLUMNS * (long) Long.BYTES;

    public final int tileX;
    public final int tileZ;
    public final int firstWord;
    public final int words;
    public final int lowestLayer;
    public final int highestLayer;

    /** Column after column, each from its lowest word up. */
    public final long[] bits;

    /** One for each run, in the order of the bits. */
    public final char[] depths;

    private final int columnMask;
    private final int[] endDepth;

    /**
     * Takes either one column or all of them. There must be a solid voxel, and one depth for each run. With no depths,
     * each surface is the very top of its voxel, as a block's is.
     */
    public SolidTile(int tileX, int tileZ, int firstWord, int words, long[] bits, char @Nullable [] depths) {
        this(tileX, tileZ, firstWord, bits, new Index(bits, words, null), depths);
    }

    private SolidTile(int tileX, int tileZ, int firstWord, long[] bits, Index index, char @Nullable [] depths) {
        this.tileX = tileX;
        this.tileZ = tileZ;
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
    public static @Nullable SolidTile compact(
            int tileX, int tileZ, int firstWord, int words, long[] bits, Surfaces surfaces) {
        Index index = new Index(bits, words, surfaces);
        if (index.runs == 0) {
            return null;
        }
        char[] depths = Arrays.copyOf(index.depths, index.runs);
        int runs = depths.length / COLUMNS;
        boolean alike = Backports.same(bits, 0, bits, words, bits.length - words)
                && Backports.same(depths, 0, depths, runs, depths.length - runs);
        return alike
                ? new SolidTile(tileX, tileZ, firstWord, words, Arrays.copyOf(bits, words), Arrays.copyOf(depths, runs))
                : new SolidTile(tileX, tileZ, firstWord, bits, index, depths);
    }

    public static int column(int x, int z) {
        return ((z & (SIDE - 1)) << SHIFT) | (x & (SIDE - 1));
    }

    /** Returns the solid voxels of a word that have air above them. */
    public static long runTops(long[] bits, int words, int column, int word) {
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
        return depths[0] == 0 && Backports.same(depths, 1, depths, 0, depths.length - 1);
    }

    public boolean isUniform() {
        return columnMask == 0;
    }

    /** Returns layers {@code 64 * word} and up of a column, from the lowest bit. */
    long word(int column, int word) {
        int local = word - firstWord;
        return local < 0 || local >= words ? 0 : bits[(column & columnMask) * words + local];
    }

    public boolean isSolid(int column, int layer) {
        return (word(column, layer >> 6) & (1L << layer)) != 0;
    }

    /** Returns the lowest solid layer of a column from this one up, or {@link VoxelSpace#NOTHING}. */
    public int nextSolid(int column, int layer) {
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

    public long solidVoxels() {
        return Arrays.stream(bits).map(Long::bitCount).sum() * (isUniform() ? COLUMNS : 1);
    }

    /** Returns about the memory that it takes. */
    public long bytes() {
        return 128L + (long) Long.BYTES * bits.length + 2L * depths.length + (long) Integer.BYTES * endDepth.length;
    }

    @Override
    public int topLayer(int x, int z) {
        return top(bits, (column(x, z) & columnMask) * words);
    }

    @Override
    public long solidLayers(int x, int z, int firstLayer) {
        int column = column(x, z);
        long lower = word(column, firstLayer >> 6) >>> firstLayer;
        return (firstLayer & 63) == 0 ? lower : lower | (word(column, (firstLayer >> 6) + 1) << -firstLayer);
    }

    @Override
    public double topSurface(int x, int z) {
        int top = topLayer(x, z);
        return top == VoxelSpace.NOTHING ? Double.NaN : surface(column(x, z), top);
    }

    @Override
    public double surfaceAtOrBelow(int x, double height, int z) {
        int column = column(x, z);
        double found = Double.NaN;
        for (int top = nextRunTop(column, lowestLayer);
                top != VoxelSpace.NOTHING && top <= height;
                top = nextRunTop(column, top + 1)) {
            double surface = surface(column, top);
            found = surface <= height ? surface : found;
        }
        return found;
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
    public int nextRunTop(int column, int layer) {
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
    public double surface(int column, int runTop) {
        int stored = column & columnMask;
        int own = (runTop >> 6) - firstWord;
        int run = endDepth[stored] - Long.bitCount(runTops(bits, words, stored, own) & (-1L << runTop));
        for (int word = own + 1; word < words; word++) {
            run -= Long.bitCount(runTops(bits, words, stored, word));
        }
        return runTop + 1 - depths[run] / (double) DEPTH_STEPS;
    }

    /** Gives the depth of the surface of the run that ends in a layer, which counts from the tile's first word. */
    public interface Surfaces {
        char depth(int column, int layer);
    }

    /** What one pass over the bits of a tile finds: where they are not empty, and the runs that they make. */
    private static final class Index {

        /** For each column that has any, the runs in it and in those before it. */
        final int[] endDepth;

        /** For each word, the layers in which any column is solid. */
        final long[] anyColumn;

        final int runs;

        /** One for each run and some to spare, if there were surfaces to ask. */
        final char[] depths;

        Index(long[] bits, int words, @Nullable Surfaces surfaces) {

            int[] ends = new int[bits.length / words];
            long[] layers = new long[words];

            char[] found = new char[surfaces == null ? 0 : 4 * COLUMNS];
            // Most words are empty, so one flat loop passes over them, and divides by multiplying where it stops.
            long perWord = (1L << 32) / words + 1;
            int count = 0;
            for (int at = 0; at < bits.length; at++) {
                if (bits[at] == 0) {
                    continue;
                }
                int column = (int) ((at * perWord) >>> 32);
                int word = at - column * words;
                layers[word] |= bits[at];

                long tops = runTops(bits, words, column, word);
                if (surfaces == null) {
                    count += Long.bitCount(tops);
                } else {
                    found = count + Long.SIZE > found.length ? Arrays.copyOf(found, 2 * found.length) : found;
                    for (; tops != 0; tops &= tops - 1) {
                        found[count++] = surfaces.depth(column, word * Long.SIZE + Long.numberOfTrailingZeros(tops));
                    }
                }
                ends[column] = count;
            }
            endDepth = ends;
            anyColumn = layers;

            runs = count;
            depths = found;
        }
    }
}
