package dev.petrichor.workshop.samples.kit;

import static dev.petrichor.workshop.samples.kit.Noise.cloudy;
import static dev.petrichor.workshop.samples.kit.Noise.ease;
import static dev.petrichor.workshop.samples.kit.Noise.mix;
import static dev.petrichor.workshop.samples.kit.Noise.smooth;

import dev.petrichor.workshop.samples.kit.BlockRows.Block;

/** What each surface looks like over the unit square. All the numbers are tuned by eye. */
final class Patterns {
    private static final BlockRows SETTS = new BlockRows(21, 28, 0.7f, 1);
    private static final BlockRows BRICKS = new BlockRows(10, 30, 0.06f, 2);
    private static final BlockRows ASHLAR = new BlockRows(7, 12, 0.7f, 3);
    private static final BlockRows SLABS = new BlockRows(4, 6, 0.6f, 4);
    private static final BlockRows BOARDS = new BlockRows(1, 12, 0.3f, 5);
    private static final BlockRows TILES = new BlockRows(14, 14, 0.08f, 6);

    private static final int[] GRANITE = {0x85817c, 0x77767a, 0x8e857a, 0x6e6d6e, 0x968c80, 0x80756e, 0x7c7e82};
    private static final int[] CLAY = {0x8f5c48, 0x845242, 0x9a6a52, 0x764c40, 0x93614e, 0x6a4c45, 0x9f7760};
    private static final int[] LIMESTONE = {0xa59c8b, 0x989184, 0xb0a590, 0x8d887f, 0xa3957f, 0x9c978e};
    private static final int MOSS = 0x4b5634;

    private Patterns() {}

    static void cobbles(float u, float v, Texel texel) {
        float wander = 0.016f * smooth(u, v, 4, 3, 1) + 0.005f * smooth(u, v, 40, 40, 2);
        Block sett = SETTS.at(u + 0.007f * smooth(u, v, 40, 40, 3), v + wander);
        float inset = sett.inset(0.007f + 0.006f * sett.trait(1));
        float stone = ease(0.0008f, 0.0026f, inset);
        float shoulder = 1 - Math.min(1, Math.max(0, inset) / 0.008f);
        float grain = cloudy(u, v, 90, 90, 4);
        float tilt = sett.x() * (sett.trait(2) - 0.5f) + sett.y() * (sett.trait(3) - 0.5f);
        float dome = 1 - 0.5f * (sett.x() * sett.x() + sett.y() * sett.y());
        texel.height = stone * (0.011f * (1 - shoulder * shoulder) + 0.004f * dome + 0.005f * tilt) + 0.0016f * grain;
        texel.colour(sett.pick(GRANITE), (0.85f + 0.25f * sett.trait(4)) * (0.78f + 0.44f * grain));
        texel.stain(smooth(u, v, 7, 7, 5) > 0.68f ? 0x3f472e : 0x403a33, 0.9f * (1 - stone));
        texel.roughness = mix(0.95f, 0.55f + 0.2f * sett.trait(5) + 0.15f * grain, stone);
        texel.openness = mix(0.4f, 1 - 0.25f * shoulder, stone);
    }

    static void brick(float u, float v, Texel texel) {
        float grain = cloudy(u, v, 60, 60, 10);
        Block brick = BRICKS.at(u, v + 0.003f * smooth(u, v, 9, 9, 11));
        float face = ease(0.001f, 0.004f, brick.inset(0.004f) + 0.003f * (grain - 0.5f));
        texel.height = face * (0.004f + 0.003f * brick.trait(1)) + 0.002f * grain;
        texel.colour(brick.pick(CLAY), 0.8f + 0.4f * grain);
        texel.stain(0x948b7e, 1 - face);
        texel.stain(0x4a3c35, 0.4f * ease(0.5f, 0.8f, cloudy(u, v, 5, 3, 12)));
        texel.roughness = mix(0.95f, 0.82f, face);
        texel.openness = mix(0.65f, 1, face);
    }

    static void stone(float u, float v, Texel texel) {
        masonry(ASHLAR, 0.011f, u, v, texel);
    }

    static void flagstones(float u, float v, Texel texel) {
        masonry(SLABS, 0.003f, u, v, texel);
        texel.roughness -= 0.15f;
    }

    private static void masonry(BlockRows courses, float relief, float u, float v, Texel texel) {
        float grain = cloudy(u, v, 36, 36, 20);
        Block block = courses.at(u + relief * smooth(u, v, 20, 20, 21), v + relief * smooth(u, v, 14, 14, 22));
        float inset = block.inset(0.004f + relief) + 0.004f * (grain - 0.5f);
        float face = ease(0.0005f, 0.004f, inset);
        float tilt = block.x() * (block.trait(2) - 0.5f) + block.y() * (block.trait(3) - 0.5f);
        texel.height = 0.004f * face + relief * (ease(0, 0.014f, inset) + grain) + 0.006f * tilt * face;
        texel.colour(block.pick(LIMESTONE), (0.88f + 0.18f * block.trait(1)) * (0.78f + 0.4f * grain));
        texel.stain(0x5c564b, 0.8f * (1 - face));
        texel.stain(0x595a48, 0.45f * ease(0.5f, 0.8f, cloudy(u, v, 6, 4, 23)));
        texel.roughness = 0.8f + 0.15f * grain;
        texel.openness = mix(0.55f, 1, face);
    }

    static void rock(float u, float v, Texel texel) {
        float grain = cloudy(u, v, 24, 24, 30);
        float patches = cloudy(u, v, 4, 4, 31);
        texel.height = 0.004f * grain + 0.012f * patches;
        texel.colour(0xa39c8f, 0.62f + 0.35f * grain + 0.35f * patches);
        texel.roughness = 0.75f + 0.2f * grain;
    }

    static void plaster(float u, float v, Texel texel) {
        float trowel = cloudy(u, v, 14, 14, 40);
        float sand = smooth(u, v, 200, 200, 41);
        texel.height = 0.008f * trowel + 0.0007f * sand;
        texel.colour(0xf2efe8, 0.9f + 0.07f * trowel + 0.04f * sand);
        float runs = cloudy(u, v, 22, 3, 42) * cloudy(u, v, 3, 3, 43);
        texel.stain(0x8f887a, 0.42f * ease(0.22f, 0.55f, runs));
        texel.roughness = 0.92f;
    }

    /** Pale, to be tinted. The grain runs along u. */
    static void timber(float u, float v, Texel texel) {
        float grain = cloudy(u, v + 0.02f * smooth(u, v, 4, 6, 50), 2, 44, 51);
        texel.height = 0.002f * grain;
        texel.colour(0xe6e0d8, 0.58f + 0.55f * grain);
        texel.roughness = 0.85f - 0.2f * grain;
    }

    static void planks(float u, float v, Texel texel) {
        Block board = BOARDS.at(u, v);
        float face = ease(0.0005f, 0.004f, board.inset(0.002f));
        float grain = cloudy(u + board.trait(1), v + 0.01f * smooth(u, v, 6, 12, 60), 3, 90, 61);
        texel.height = 0.004f * face + 0.001f * grain - 0.001f * board.y() * board.y();
        texel.colour(0xe6e0d8, (0.6f + 0.45f * grain) * (0.85f + 0.25f * board.trait(2)) * mix(0.35f, 1, face));
        texel.roughness = 0.82f - 0.2f * grain;
        texel.openness = mix(0.5f, 1, face);
    }

    /** Pale, to be tinted as clay or slate. Each tile's rounded tail lies over the row below; v runs up the roof. */
    static void tiles(float u, float v, Texel texel) {
        float wave = v + 0.008f * smooth(u, v, 5, 4, 70);
        Block tile = TILES.at(u, wave);
        float along = (tile.y() + 1) / 2;
        float tail = 0.22f * tile.x() * tile.x() * Math.abs(tile.x()) + 0.1f * tile.trait(3);
        float shade = ease(0.65f, 1.05f, along);
        if (along < tail) {
            tile = TILES.at(u, wave - 0.5f / TILES.rows());
            along += 1;
            shade = 1;
        }
        float face = ease(1, 0.86f, Math.abs(tile.x()));
        float grain = cloudy(u, v, 40, 30, 71);
        texel.height = 0.02f * (1 - along) + 0.004f * face + 0.005f * tile.x() * (tile.trait(2) - 0.5f);
        texel.colour(0xe8e0da, (0.68f + 0.32f * tile.trait(1)) * (0.85f + 0.3f * grain) * (1 - 0.5f * shade));
        texel.stain(0x403a36, 0.6f * (1 - face));
        texel.stain(0x7d9468, 0.5f * ease(0.55f, 0.8f, 0.3f * grain + 0.7f * cloudy(u, v, 5, 5, 72)));
        texel.roughness = 0.6f + 0.25f * grain;
        texel.openness = 1 - 0.5f * shade;
    }

    static void grass(float u, float v, Texel texel) {
        float tufts = cloudy(u, v, 40, 40, 80);
        texel.height = 0.03f * tufts;
        texel.colour(0x5f7438, 0.65f + 0.7f * tufts);
        texel.stain(MOSS, 0.6f * ease(0.4f, 0.7f, cloudy(u, v, 23, 23, 81)));
        texel.roughness = 0.95f;
        texel.openness = 0.7f + 0.3f * tufts;
    }

    static void asphalt(float u, float v, Texel texel) {
        float grit = smooth(u, v, 230, 230, 85);
        float wear = cloudy(u, v, 6, 6, 86);
        texel.height = 0.0015f * grit + 0.003f * wear;
        texel.colour(0x606064, 0.72f + 0.36f * grit + 0.2f * wear);
        texel.roughness = 0.72f + 0.16f * grit;
    }

    /** One whole window seen from the street: a lamp's glow between drawn-back curtains. */
    static void litRoom(float u, float v, Texel texel) {
        float glow = ease(0.95f, 0, (float) Math.hypot(u - 0.45f, v - 0.4f));
        float curtain = ease(0, 0.03f, Math.abs(u - 0.5f) - 0.36f + 0.26f * ease(0.25f, 1.1f, v));
        float folds = smooth(u, v, 26, 1, 90);
        texel.colour(0xb8641f, 0.75f);
        texel.stain(0xffd48c, glow * (0.7f + 0.3f * smooth(u, v, 4, 4, 91)));
        texel.stain(0x8a4518, curtain * (0.45f + 0.4f * folds));
        texel.roughness = 0.1f;
    }
}
