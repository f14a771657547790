package dev.petrichor.render.internal.grid;

import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.surface.LatticeReader;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.internal.SnowLine;

/**
 * Where the regional water lies in the atlas. Each node has two texels: one of film, absorbed water, puddle level and snow
 * cover; and one of winter, with the snow's depth in metres, frost, the cover under trees, and ice.
 */
public final class GridLayout {
    /** The nodes along a side of the grid, and of the far grid. */
    @InGlsl
    static final int WATER_SIDE = 32;

    /** Metres between the grid's nodes. */
    @InGlsl
    static final int WATER_SPACING = 64;

    /** The far grid has every fourth node. */
    @InGlsl
    static final int WATER_FAR_STRIDE = 4;

    /** The pages in a row, which go from the water below the snow line to that above it. */
    @InGlsl
    static final int WATER_STEPS = 16;

    /** A split cell has this many parts along a side. A tile is this many cells wide. */
    @InGlsl
    static final int WATER_SPLIT = 4;

    /** The nodes along a side of a tile, both ends included. */
    @InGlsl
    static final int WATER_TILE_NODES = WATER_SPLIT * WATER_SPLIT + 1;

    /** The nodes after which the snow line's raggedness repeats. */
    @InGlsl
    static final int SNOW_LINE_PERIOD = (int) SnowLine.PERIOD / WATER_SPACING;

    @InGlsl
    static final double SNOW_LINE_SLEET_BAND = SnowLine.SLEET_BAND;

    @InGlsl
    static final double SNOW_LINE_RAGGEDNESS = SnowLine.RAGGEDNESS;

    static final int MOST_TILES = 160;
    static final int TILES_IN_A_ROW = 15;

    /** A tile's water below the snow line, beside it that above, and then the same two of winter. */
    static final int TILE_WIDTH = 4 * WATER_TILE_NODES;

    /** The values of a node. */
    static final int STORES = 8;

    /** Those that come first, and show by themselves. Ice needs a puddle. */
    static final int SHOWN_STORES = 7;

    private GridLayout() {}

    /** Reads a node's stores at the last tick, and after them those at the next. Returns as {@link LatticeReader#read} does. */
    static boolean read(LatticeReader lattice, long x, long z, int spacing, boolean high, double[] out, int at) {
        boolean exact = lattice.read(x, z, spacing, high, out, at);
        write(lattice.atLastTick(), out, at);
        write(lattice.atNextTick(), out, at + STORES);
        return exact;
    }

    private static void write(WaterReading water, double[] out, int at) {
        out[at] = water.film();
        out[at + 1] = water.absorbed();
        out[at + 2] = water.puddle();
        out[at + 3] = water.snow();
        out[at + 4] = Math.min(1, water.snowDepth());
        out[at + 5] = water.frost();
        out[at + 6] = water.snowInShade();
        out[at + 7] = water.ice();
    }

    /** Packs the stores at an index, mixed toward those that follow them by a share from 0 to 1. Winter's texel is the upper half. */
    static long texels(double[] stores, int at, double share) {
        long texels = 0;
        for (int i = 0; i < STORES; i++) {
            double value = stores[at + i] + (stores[at + STORES + i] - stores[at + i]) * share;
            texels |= (long) (255 * value + 0.5) << (Byte.SIZE * i);
        }
        return texels;
    }

    static int winterOf(long texels) {
        return (int) (texels >>> Integer.SIZE);
    }

    static boolean showsAnything(long texels) {
        return texels << (Long.SIZE - Byte.SIZE * SHOWN_STORES) != 0;
    }
}
