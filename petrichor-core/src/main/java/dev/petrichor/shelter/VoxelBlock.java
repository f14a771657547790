package dev.petrichor.shelter;

import java.util.Arrays;

/**
 * Works out the atlas texels of a block of 128 by 64 by 128 voxels, from dense copies of the map and its shadow.
 *
 * <p>A texel is packed as 0xAABBGGRR, with the channels that {@link ShelterSlices} describes. Alpha is 255, and is kept
 * for wetness that is remembered.
 */
final class VoxelBlock implements CoverSearch.Columns {
    static final int SIDE = 128;
    static final int LAYERS = Long.SIZE;

    private static final int COVER_STEP = 85;

    private final int[] stops = new int[SIDE * SIDE];
    private final long[] overhang = new long[SIDE * SIDE];
    private long[] solid = new long[0];
    private long[] open = new long[0];
    private int apron;
    private int span;
    private int originX;
    private int originY;
    private int originZ;

    /** Moves the block's lowest corner to a voxel. */
    void moveTo(ShelterMap map, int x, int y, int z) {
        CoverSearch search = map.coverSearch();
        originX = x;
        originY = y;
        originZ = z;
        apron = search.reach;
        span = SIDE + 2 * apron;
        if (solid.length != span * span) {
            solid = new long[span * span];
            open = new long[span * span];
        }
        for (int i = 0; i < solid.length; i++) {
            solid[i] = search.stored.solid(x - apron + i % span, z - apron + i / span, y);
            open[i] = search.stored.open(x - apron + i % span, z - apron + i / span, y);
        }
        // Layers with no open air anywhere, such as those underground, need no search.
        long anyOpen = Arrays.stream(open).reduce(0, (a, b) -> a | b);
        for (int i = 0; i < overhang.length; i++) {
            int atX = x + i % SIDE;
            int atZ = z + i / SIDE;
            long covered = ~(solid(atX, atZ, y) | open(atX, atZ, y));
            overhang[i] = search.seeOpenAir(this, atX, atZ, y, covered & anyOpen);
        }
    }

    /** Writes one layer of the block, counted from its bottom, by rows along X. */
    void slice(RainShadow shadow, int layer, int[] texels) {
        int y = originY + layer;
        long bit = 1L << layer;
        shadow.copyStops(shadow.rayU(originX, y), shadow.rayV(originZ, y), SIDE, stops);
        for (int z = 0; z < SIDE; z++) {
            for (int x = 0; x < SIDE; x++) {
                int column = (z + apron) * span + x + apron;
                boolean isSolid = (solid[column] & bit) != 0;
                boolean reached = y > stops[z * SIDE + x];
                boolean step = !reached && isSolid && SurfaceExposure.isWetStep(shadow, originX + x, y, originZ + z);
                int air = reached && !isSolid ? 0xFF : 0;
                int wets = reached ? 0xFF : step ? 0x80 : 0;
                int cover = isSolid ? 3 : (open[column] & bit) != 0 ? 0 : (overhang[z * SIDE + x] & bit) != 0 ? 1 : 2;
                texels[z * SIDE + x] = 0xFF000000 | ((cover * COVER_STEP) << 16) | (wets << 8) | air;
            }
        }
    }

    @Override
    public long solid(int x, int z, int firstLayer) {
        return solid[(z - originZ + apron) * span + x - originX + apron];
    }

    @Override
    public long open(int x, int z, int firstLayer) {
        return open[(z - originZ + apron) * span + x - originX + apron];
    }
}
