package dev.petrichor.shelter;

import dev.petrichor.shelter.internal.ShelterSlices;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Works out the atlas texels of a box of up to 128 by 64 by 128 voxels, from dense copies of the map and its shadow.
 *
 * <p>A texel is packed as 0xAABBGGRR, with the channels that {@link ShelterSlices} describes. Alpha is 255.
 */
final class VoxelBlock implements CoverSearch.Columns {
    static final int SIDE = 128;
    static final int LAYERS = Long.SIZE;

    private static final int COVER_STEP = 85;

    /** A bit for each voxel, in halves of a column, because only loops over ints alone are vectorized. */
    private static final class Plane {
        private final int[] lower = new int[SIDE * SIDE];
        private final int[] upper = new int[SIDE * SIDE];

        void set(int column, long layers) {
            lower[column] = (int) layers;
            upper[column] = (int) (layers >>> Integer.SIZE);
        }

        int[] holding(int layer) {
            return layer < Integer.SIZE ? lower : upper;
        }
    }

    // The two bits of the cover, which are both set in a solid; and the voxels that are wet if rain is just above.
    private final Plane coverLow = new Plane();
    private final Plane coverHigh = new Plane();
    private final Plane steps = new Plane();
    private int[] stops = new int[SIDE * SIDE];
    private int[] stopsAbove = new int[SIDE * SIDE];
    // None of this depends on the rain, so a turn of the wind finds it done.
    private WeakReference<@Nullable ShelterMap> measured = new WeakReference<>(null);
    private Area area = Area.NONE;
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
        if (map.equals(measured.get()) && columns.equals(area) && y == originY) {
            return;
        }
        measured.clear();
        area = columns;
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
            long solids = solid(atX, atZ, y);
            long covered = ~(solids | open(atX, atZ, y));
            long overhang = search.seeOpenAir(this, atX, atZ, y, covered & anyOpen);
            coverLow.set(i, solids | overhang);
            coverHigh.set(i, solids | (covered & ~overhang));
            // As SurfaceExposure.isLeeOfStep and isWetStep have it.
            steps.set(i, map.settings().hasBlocks() ? ~solids : solids & search.stored.solid(atX, atZ, y - 1));
        }
        measured = new WeakReference<>(map);
    }

    /** Writes one layer of the block by rows along X. Layers count from its bottom, and must be asked for in order. */
    void slice(RainShadow shadow, int layer, int[] texels) {
        int y = originY + layer;
        if (layer == 0) {
            copyStops(shadow, y, stopsAbove);
        }
        int[] spare = stops;
        stops = stopsAbove;
        stopsAbove = spare;
        copyStops(shadow, y + 1, stopsAbove);
        int count = width * depth;
        // Shifting left by this puts the layer's bit in the sign, and shifting right then spreads it.
        int toSign = ~layer & (Integer.SIZE - 1);
        Arrays.fill(texels, 0, count, 0xFF000000);
        paint(texels, count, coverLow.holding(layer), toSign, COVER_STEP << 16);
        paint(texels, count, coverHigh.holding(layer), toSign, (2 * COVER_STEP) << 16);
        paintReached(texels, count, stops, y);
        paintSteps(texels, count, stopsAbove, y + 1, steps.holding(layer), toSign);
    }

    private void copyStops(RainShadow shadow, int y, int[] out) {
        shadow.copyStops(shadow.rayU(originX, y), shadow.rayV(originZ, y), width, depth, out);
    }

    private static void paint(int[] texels, int count, int[] plane, int toSign, int colour) {
        for (int i = 0; i < count; i++) {
            texels[i] |= ((plane[i] << toSign) >> 31) & colour;
        }
    }

    /** Green where rain reaches, and red too unless the voxel is solid: only then are blue's two lowest bits set. */
    private static void paintReached(int[] texels, int count, int[] stops, int y) {
        for (int i = 0; i < count; i++) {
            int air = (((texels[i] & 0x30000) - 0x30000) >> 31) & 0xFF;
            texels[i] |= ((stops[i] - y) >> 31) & (air | 0xFF00);
        }
    }

    private static void paintSteps(int[] texels, int count, int[] stops, int y, int[] steps, int toSign) {
        for (int i = 0; i < count; i++) {
            texels[i] |= (((stops[i] - y) & (steps[i] << toSign)) >> 31) & 0x8000;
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
