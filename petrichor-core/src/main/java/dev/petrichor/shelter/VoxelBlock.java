package dev.petrichor.shelter;

import dev.petrichor.shelter.internal.ShelterSlices;
import java.util.Arrays;

/**
 * Works out the atlas texels of a box of up to 128 by 64 by 128 voxels, from dense copies of the map and its shadow.
 *
 * <p>A texel is packed as 0xAABBGGRR, with the channels that {@link ShelterSlices} describes. Alpha is 255.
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
    private int width;
    private int depth;
    private int originX;
    private int originY;
    private int originZ;

    /** Moves the block's lowest corner to a voxel. */
    void moveTo(ShelterMap map, int x, int y, int z) {
        moveTo(map, Area.square(x, z, SIDE), y);
    }

    /** Makes the block the 64 layers of some columns, from this layer up. */
    void moveTo(ShelterMap map, Area columns, int y) {
        int x = columns.minX();
        int z = columns.minZ();
        width = columns.width();
        depth = columns.depth();
        CoverSearch search = map.coverSearch();
        originX = x;
        originY = y;
        originZ = z;
        apron = search.reach;
        span = width + 2 * apron;
        int count = span * (depth + 2 * apron);
        if (solid.length < count) {
            solid = new long[count];
            open = new long[count];
        }
        for (int i = 0; i < count; i++) {
            solid[i] = search.stored.solid(x - apron + i % span, z - apron + i / span, y);
            open[i] = search.stored.open(x - apron + i % span, z - apron + i / span, y);
        }
        // Layers with no open air anywhere, such as those underground, need no search.
        long anyOpen = Arrays.stream(open, 0, count).reduce(0, (a, b) -> a | b);
        for (int i = 0; i < width * depth; i++) {
            int atX = x + i % width;
            int atZ = z + i / width;
            long covered = ~(solid(atX, atZ, y) | open(atX, atZ, y));
            overhang[i] = search.seeOpenAir(this, atX, atZ, y, covered & anyOpen);
        }
    }

    /** Writes one layer of the block, counted from its bottom, by rows along X. */
    void slice(RainShadow shadow, int layer, int[] texels) {
        int y = originY + layer;
        long bit = 1L << layer;
        shadow.copyStops(shadow.rayU(originX, y), shadow.rayV(originZ, y), width, depth, stops);
        for (int z = 0; z < depth; z++) {
            for (int x = 0; x < width; x++) {
                int column = (z + apron) * span + x + apron;
                boolean isSolid = (solid[column] & bit) != 0;
                boolean reached = y > stops[z * width + x];
                boolean step = !reached && isStep(shadow, isSolid, originX + x, y, originZ + z);
                int air = reached && !isSolid ? 0xFF : 0;
                int wets = reached ? 0xFF : step ? 0x80 : 0;
                int cover = isSolid ? 3 : (open[column] & bit) != 0 ? 0 : (overhang[z * width + x] & bit) != 0 ? 1 : 2;
                texels[z * width + x] = 0xFF000000 | ((cover * COVER_STEP) << 16) | (wets << 8) | air;
            }
        }
    }

    private static boolean isStep(RainShadow shadow, boolean isSolid, int x, int y, int z) {
        return shadow.map().settings().hasBlocks()
                ? !isSolid && SurfaceExposure.isLeeOfStep(shadow, x, y, z)
                : isSolid && SurfaceExposure.isWetStep(shadow, x, y, z);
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
