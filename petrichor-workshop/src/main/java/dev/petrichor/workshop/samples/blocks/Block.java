package dev.petrichor.workshop.samples.blocks;

import com.jme3.math.ColorRGBA;
import dev.petrichor.workshop.samples.kit.Paints;
import java.util.List;
import java.util.Locale;

/** The kinds of block: how each looks, and how it takes water. All share one mesh and one material. */
enum Block {
    AIR(0, BlockPattern.PLAIN, 0, 0),
    GRASS(0x6f9444, BlockPattern.TURF, 0.7f, 0.6f),
    LUSH_GRASS(0x4d8a34, BlockPattern.TURF, 0.8f, 0.6f),
    DRY_GRASS(0xa89f52, BlockPattern.TURF, 0.6f, 0.7f),
    COLD_GRASS(0x6c8562, BlockPattern.TURF, 0.7f, 0.5f),
    MOSS(0x939a82, BlockPattern.TURF, 0.6f, 0.5f),
    DIRT(0x86664a, BlockPattern.GRIT, 0.9f, 0.9f),
    PATH(0x9c8664, BlockPattern.GRIT, 1, 0.6f),
    FARMLAND(0x8f6f4e, BlockPattern.FURROWS, 0.5f, 0.3f),
    SAND(0xdcc896, BlockPattern.PLAIN, 0.4f, 1),
    SANDSTONE(0xdcc08c, BlockPattern.BRICKS, 0.8f, 1),
    RED_CLAY(0xb0623c, BlockPattern.STRATA, 0.9f, 0.8f),
    PALE_CLAY(0xcf9f78, BlockPattern.STRATA, 0.9f, 0.8f),
    STONE(0x8a8a8c, BlockPattern.STRATA, 1, 0.25f),
    CRAG(0x858588, BlockPattern.STRATA, 1, 0.25f),
    COBBLES(0x949290, BlockPattern.COBBLES, 1, 0.3f),
    LOG(0x6b5036, BlockPattern.BARK, 0.9f, 0.7f),
    PLANKS(0xb48f5c, BlockPattern.PLANKS, 1, 0.6f),
    WAXED_PLANKS(0x9a5a34, BlockPattern.PLANKS, 0.15f, 0),
    LEAVES(0x4f7f35, BlockPattern.LEAVES, 0.8f, 0),
    NEEDLES(0x365a3e, BlockPattern.LEAVES, 0.7f, 0),
    CACTUS(0x5c8a48, BlockPattern.BARK, 0.2f, 0);

    /** What the player can place. */
    static final List<Block> IN_HAND = List.of(PLANKS, WAXED_PLANKS, SANDSTONE, COBBLES, STONE, LOG, DIRT);

    private static final Block[] ALL = values();

    final BlockPattern grain;
    final float wetResponse;
    final float porosity;
    private final int rgb;

    Block(int rgb, BlockPattern grain, float wetResponse, float porosity) {
        this.rgb = rgb;
        this.grain = grain;
        this.wetResponse = wetResponse;
        this.porosity = porosity;
    }

    static Block of(byte code) {
        return ALL[code];
    }

    @SuppressWarnings("EnumOrdinal") // Codes live only in memory.
    byte code() {
        return (byte) ordinal();
    }

    ColorRGBA color() {
        return Paints.colour(rgb);
    }

    /** Returns how far the normals of its sides lean up at their top, so that snow drapes them and shows from below. */
    float shoulder() {
        return this == CRAG ? 0.9f : grain == BlockPattern.TURF ? 0.7f : 0;
    }

    boolean isFoliage() {
        return grain == BlockPattern.LEAVES;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
