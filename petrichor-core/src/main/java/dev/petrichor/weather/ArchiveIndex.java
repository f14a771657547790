package dev.petrichor.weather;

/**
 * Finds the few archived tracks, of thousands, that may matter at a place and a step, in their order. Each of x, z and time is cut
 * into slabs, which wrap around, and each slab has a bit for each track. It is immutable.
 */
final class ArchiveIndex {
    private static final int SLABS = 64;

    /** The width of a slab in metres. The water's cells lie within one. */
    private static final double WIDTH = Region.COARSEST_SPACING;

    /** How many longs hold a bit for each track. */
    final int words;

    private final long stepsOfASlab;
    private final long[] alongX;
    private final long[] alongZ;
    private final long[] inTime;

    ArchiveIndex(ArchivedTrack[] tracks, long memorySteps) {
        words = (tracks.length + Long.SIZE - 1) / Long.SIZE;
        stepsOfASlab = 1 + memorySteps / SLABS;
        alongX = new long[SLABS * words];
        alongZ = new long[SLABS * words];
        inTime = new long[SLABS * words];
        for (int i = 0; i < tracks.length; i++) {
            Extent extent = tracks[i].extent;
            mark(alongX, i, slab(extent.left()), slab(extent.right()));
            mark(alongZ, i, slab(extent.top()), slab(extent.bottom()));
            mark(inTime, i, slabOf(tracks[i].first()), slabOf(tracks[i].end() - 1));
        }
    }

    /** Returns a word of the bits of the tracks that may show at a place, from a step until {@link #sameUntil}. */
    long at(int word, double x, double z, long step) {
        return alongX[start(slab(x)) + word] & alongZ[start(slab(z)) + word] & inTime[start(slabOf(step)) + word];
    }

    long sameUntil(long step) {
        return (slabOf(step) + 1) * stepsOfASlab;
    }

    /** Returns a word of the bits of those that may ever show inside a square, which is given by its least corner. */
    long inSquare(int word, double x, double z, double side) {
        return across(alongX, word, x, side) & across(alongZ, word, z, side);
    }

    private long across(long[] bits, int word, double from, double side) {
        long any = 0;
        for (long slab = slab(from), left = SLABS; left > 0 && slab * WIDTH < from + side; slab++, left--) {
            any |= bits[start(slab) + word];
        }
        return any;
    }

    private void mark(long[] bits, int track, long first, long last) {
        for (long slab = first; slab <= last && slab < first + SLABS; slab++) {
            bits[start(slab) + track / Long.SIZE] |= 1L << (track % Long.SIZE);
        }
    }

    private int start(long slab) {
        return (int) (slab & (SLABS - 1)) * words;
    }

    private long slabOf(long step) {
        return Math.floorDiv(step, stepsOfASlab);
    }

    private static long slab(double metres) {
        return (long) Math.floor(metres / WIDTH);
    }
}
