package dev.petrichor.workshop.samples.blocks;

import java.util.Locale;

/** The nine biomes of the standard climate, as this world builds them. */
enum Region {
    DESERT(Block.SAND, Block.SANDSTONE, 0.12f),
    BADLANDS(Block.RED_CLAY, Block.RED_CLAY, 0.03f),
    SAVANNA(Block.DRY_GRASS, Block.DIRT, 0.1f),
    PLAINS(Block.GRASS, Block.DIRT, 0.07f),
    FOREST(Block.GRASS, Block.DIRT, 0.6f),
    JUNGLE(Block.LUSH_GRASS, Block.DIRT, 0.85f),
    MOUNTAINS(Block.STONE, Block.STONE, 0),
    TAIGA(Block.COLD_GRASS, Block.DIRT, 0.55f),
    TUNDRA(Block.MOSS, Block.DIRT, 0.02f);

    final Block top;
    final Block subsoil;
    /** The share of the places for a tree that have one. */
    final float trees;

    final String biome = name().toLowerCase(Locale.ROOT);

    Region(Block top, Block subsoil, float trees) {
        this.top = top;
        this.subsoil = subsoil;
        this.trees = trees;
    }
}
