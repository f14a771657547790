package dev.petrichor.shelter;

import java.util.Arrays;

/**
 * The roofscape around the viewer, which tells a reflection where buildings hide the sky. A texel spans two columns
 * each way. Red is their top. Green is the ceiling of an arch or a porch at the viewer's height, under which the sky may
 * still show, and 0 elsewhere. Both count in steps of two layers, with the centre's layer at 64.
 */
final class SkylinePage extends AtlasPage {
    private static final int STRIDE = 2;
    private static final int CENTRE_LEVEL = 64;
    private static final int UNREACHED = Integer.MAX_VALUE;

    private final int[] tops;
    // The layers of air above the centre's: 0 in a solid.
    private final int[] headroom;
    private final int[] stepsFromOpenAir;
    private final int[] queue;

    SkylinePage(int left, int bottom, int side) {
        super(left, bottom, side, side);
        tops = new int[side * side];
        headroom = new int[side * side];
        stepsFromOpenAir = new int[side * side];
        queue = new int[side * side];
    }

    @Override
    boolean serves(RainShadow current, int x, int y, int z) {
        return Math.max(Math.abs(x - centreX), Math.abs(z - centreZ)) <= width / 8 && Math.abs(y - centreY) <= 16;
    }

    /** Roofs stay where they are when the wind turns. */
    @Override
    boolean showsTheSame(RainShadow drawn, RainShadow current) {
        return drawn.map().equals(current.map());
    }

    @Override
    void draw(RainShadow current) {
        // Whole texels, so that the skyline keeps its exact shape from one drawing to the next.
        centreX &= -STRIDE;
        centreY &= -STRIDE;
        centreZ &= -STRIDE;
        for (int i = 0; i < tops.length; i++) {
            measure(
                    current.map(),
                    centreX + (i % width - width / 2) * STRIDE,
                    centreZ + (i / width - width / 2) * STRIDE,
                    i);
        }
        spreadOpenAir(current.map().coverSearch().reach / STRIDE);
        for (int i = 0; i < tops.length; i++) {
            boolean overhang = stepsFromOpenAir[i] != UNREACHED && stepsFromOpenAir[i] > 0;
            texels.put(i, level(tops[i] - centreY) | (overhang ? level(headroom[i]) << 8 : 0));
        }
    }

    private void measure(ShelterMap map, int x, int z, int at) {
        SolidTile tile = map.tileAt(x, z);
        // The lowest top of the four, so that wires and poles do not become walls.
        int top = tile == null ? VoxelSpace.NOTHING : Integer.MAX_VALUE;
        long solid = 0;
        for (int i = 0; i < 4 && tile != null; i++) {
            int columnTop = tile.top(SolidTile.column(x + (i & 1), z + (i >> 1)));
            top = Math.min(top, columnTop);
            solid |= columnTop < centreY ? 0 : map.coverSearch().stored.solid(x + (i & 1), z + (i >> 1), centreY);
        }
        tops[at] = top;
        headroom[at] = Long.numberOfTrailingZeros(solid);
    }

    /** Walks in from the open air, and not through walls, so that a room is not taken for an arch. */
    private void spreadOpenAir(int reach) {
        Arrays.fill(stepsFromOpenAir, UNREACHED);
        int end = 0;
        for (int i = 0; i < tops.length; i++) {
            if (tops[i] < centreY && headroom[i] > 0) {
                stepsFromOpenAir[i] = 0;
                queue[end++] = i;
            }
        }
        int[] sides = {1, -1, width, -width};
        for (int next = 0; next < end && stepsFromOpenAir[queue[next]] < reach; next++) {
            for (int side : sides) {
                int to = queue[next] + side;
                if (to >= 0 && to < tops.length && headroom[to] > 0 && stepsFromOpenAir[to] == UNREACHED) {
                    stepsFromOpenAir[to] = stepsFromOpenAir[queue[next]] + 1;
                    queue[end++] = to;
                }
            }
        }
    }

    private static int level(int layersAboveCentre) {
        return Math.max(0, Math.min(0xFF, Math.floorDiv(layersAboveCentre, STRIDE) + CENTRE_LEVEL));
    }
}
