package dev.petrichor.shelter;

import java.util.Arrays;

/** Works out the cover of 128 by 64 by 128 voxels at once, from a dense copy of them. */
final class CoverBlock implements CoverSearch.Columns {
    static final int SIDE = 128;
    static final int LAYERS = Long.SIZE;

    /** The rank of a solid voxel. Open air has 0, an overhang 1 and an interior 2. */
    static final int SOLID = 3;

    /** From one rank to the next, in a byte of a texel. */
    static final int RANK_STEP = 85;

    // For each column, the two bits of each layer's rank.
    private final long[] lowBits = new long[SIDE * SIDE];
    private final long[] highBits = new long[SIDE * SIDE];

    private long[] solid = new long[0];
    private long[] open = new long[0];
    private int span;
    private int left;
    private int back;

    /** Moves the block's lowest corner to a voxel. */
    void moveTo(CoverSearch search, int x, int y, int z) {
        left = x - search.reach;
        back = z - search.reach;
        span = SIDE + 2 * search.reach;
        if (solid.length != span * span) {
            solid = new long[span * span];
            open = new long[span * span];
        }
        for (int i = 0; i < solid.length; i++) {
            solid[i] = search.stored.solid(left + i % span, back + i / span, y);
            open[i] = search.stored.open(left + i % span, back + i / span, y);
        }
        // Layers with no open air anywhere, such as those underground, need no search.
        long anyOpen = Arrays.stream(open).reduce(0, (a, b) -> a | b);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int atX = x + i % SIDE;
            int atZ = z + i / SIDE;
            long solids = solid(atX, atZ, y);
            long covered = ~(solids | open(atX, atZ, y));
            long overhang = search.seeOpenAir(this, atX, atZ, y, covered & anyOpen);
            lowBits[i] = solids | overhang;
            highBits[i] = solids | (covered & ~overhang);
        }
    }

    /** Takes a column, counted by rows along X, and a layer from the block's bottom. */
    int rank(int column, int layer) {
        return (int) ((lowBits[column] >>> layer) & 1) | ((int) ((highBits[column] >>> layer) & 1) << 1);
    }

    @Override
    public long solid(int x, int z, int firstLayer) {
        return solid[(z - back) * span + x - left];
    }

    @Override
    public long open(int x, int z, int firstLayer) {
        return open[(z - back) * span + x - left];
    }
}
