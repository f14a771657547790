package dev.petrichor.shelter;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one pass over the bits of a {@link SolidTile} finds: where they are not empty, and the runs that they make. */
final class TileIndex {
    /** Gives the depth of the surface of the run that ends in a layer, which counts from the tile's first word. */
    interface Surfaces {
        char depth(int column, int layer);
    }

    /** For each column that has any, the runs in it and in those before it. */
    final int[] endDepth;

    /** For each word, the layers in which any column is solid. */
    final long[] anyColumn;

    final int runs;

    /** One for each run and some to spare, if there were surfaces to ask. */
    final char[] depths;

    TileIndex(long[] bits, int words, @Nullable Surfaces surfaces) {

        int[] ends = new int[bits.length / words];
        long[] layers = new long[words];

        char[] found = new char[surfaces == null ? 0 : 4 * SolidTile.COLUMNS];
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

            long tops = SolidTile.runTops(bits, words, column, word);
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
