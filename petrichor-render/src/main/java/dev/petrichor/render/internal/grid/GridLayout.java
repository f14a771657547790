package dev.petrichor.render.internal.grid;

import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.weather.internal.SnowLine;

/** Where the regional water lies in the atlas. A texel holds film, absorbed water, puddle level and snow cover. */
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

    /** A tile's water below the snow line, and beside it that above. */
    static final int TILE_WIDTH = 2 * WATER_TILE_NODES;

    /** The stores of water in a texel. */
    static final int STORES = 4;

    private GridLayout() {}

    /** Packs the stores at an index, mixed toward the four that follow them by a share from 0 to 1. */
    static int texel(double[] stores, int at, double share) {
        int texel = 0;
        for (int i = 0; i < STORES; i++) {
            double value = stores[at + i] + (stores[at + STORES + i] - stores[at + i]) * share;
            texel |= (int) (255 * value + 0.5) << (Byte.SIZE * i);
        }
        return texel;
    }
}
