package dev.petrichor.workshop.samples.blocks;

import dev.petrichor.workshop.samples.kit.Noise;

/** Builds the farm in the valley, and the huts that stand here and there beyond it. */
final class Huts {
    /** The middle of the farmer's hut. */
    static final int HOME_X = -9;

    static final int HOME_Z = -6;

    private static final int CELL = 96;
    private static final int FARM_RADIUS = 27;

    private Huts() {}

    /** Returns whether no tree may stand in a column. */
    static boolean keepsClear(Land land, int x, int z) {
        boolean nearHut =
                Math.abs(Math.floorMod(x, CELL) - CELL / 2) < 10 && Math.abs(Math.floorMod(z, CELL) - CELL / 2) < 10;
        // The view from the farm to the peak stays open.
        boolean inView = z < 30 && z > -60 && Math.abs(x - 4) < 13;
        return Math.hypot(x, z) < FARM_RADIUS || inView || (nearHut && hasHut(land, middle(x), middle(z)));
    }

    private static int middle(int block) {
        return Math.floorDiv(block, CELL) * CELL + CELL / 2;
    }

    private static boolean hasHut(Land land, int x, int z) {
        int ground = land.ground(x, z);
        return Noise.hash(x, z, land.seed + 30) < 0.6f && ground < 62 && land.caveRadius(x, z) == 0;
    }

    static void build(Land land, Chunk chunk) {
        int x = middle(chunk.left);
        int z = middle(chunk.back);
        if (hasHut(land, x, z)) {
            int ground = land.ground(x, z);
            hut(chunk, x, ground, z, land.region(x, z, ground).subsoil == Block.DIRT ? Block.PLANKS : Block.SANDSTONE);
        }
        if (new Chunk.Place(0, 0).distanceTo(chunk.left, chunk.back) < 3 * Chunk.SIDE) {
            farm(chunk);
        }
    }

    private static void farm(Chunk chunk) {
        int y = Land.VALLEY_FLOOR;
        for (int z = -23; z <= 23; z++) {
            int x = (int) Math.round(0.5 + 1.4 * Math.sin(z / 7.0));
            chunk.fill(x - 1, y - 1, z, x + 1, y - 1, z, Block.PATH);
        }
        chunk.fill(HOME_X - 3, y - 1, HOME_Z + 4, 0, y - 1, HOME_Z + 8, Block.COBBLES);
        hut(chunk, HOME_X, y, HOME_Z, Block.PLANKS);
        // Porous and waxed side by side, to be compared in the rain.
        chunk.fill(-7, y - 1, 4, -5, y - 1, 7, Block.SANDSTONE);
        chunk.fill(-4, y - 1, 4, -2, y - 1, 7, Block.WAXED_PLANKS);
        hut(chunk, -14, y, -19, Block.SANDSTONE);

        int left = CropField.LEFT;
        int back = CropField.BACK;
        int right = left + CropField.WIDTH - 1;
        int front = back + CropField.DEPTH - 1;
        chunk.fill(left - 1, y - 1, back - 1, right + 1, y - 1, front + 1, Block.LOG);
        chunk.fill(left, y - 1, back, right, y - 1, front, Block.FARMLAND);
        // A roof over one corner, under which nothing grows until it is broken.
        chunk.fill(right - 3, y + 3, back - 1, right + 1, y + 3, back + 3, Block.PLANKS);
        chunk.fill(right + 1, y, back - 1, right + 1, y + 2, back - 1, Block.LOG);
        chunk.fill(right - 3, y, back - 1, right - 3, y + 2, back - 1, Block.LOG);
        chunk.fill(right + 1, y, back + 3, right + 1, y + 2, back + 3, Block.LOG);
    }

    /** Seven blocks square, with its door to the south and a roof one block thick. */
    private static void hut(Chunk chunk, int x, int y, int z, Block wall) {
        chunk.fill(x - 4, y, z - 4, x + 4, y + 8, z + 5, Block.AIR);
        chunk.fill(x - 3, y - 5, z - 3, x + 3, y - 1, z + 4, Block.COBBLES);
        chunk.fill(x - 3, y, z - 3, x + 3, y + 2, z + 3, wall);
        if (wall == Block.SANDSTONE) {
            chunk.fill(x - 3, y + 3, z - 3, x + 3, y + 3, z + 3, wall);
        } else {
            for (int step = 0; step <= 4; step++) {
                int rise = y + 3 + (step + 1) / 2;
                chunk.fill(x - 4 + step, rise, z - 4, x - 4 + step, rise, z + 4, Block.WAXED_PLANKS);
                chunk.fill(x + 4 - step, rise, z - 4, x + 4 - step, rise, z + 4, Block.WAXED_PLANKS);
                for (int side = -3; side <= 3 && step > 0; side += 6) {
                    chunk.fill(x - 4 + step, y + 3, z + side, x + 4 - step, rise - 1, z + side, wall);
                    chunk.fill(x + side, y + 3, z - 3, x + side, y + 3, z + 3, wall);
                }
            }
            for (int corner = 0; corner < 4; corner++) {
                int postX = x - 3 + 6 * (corner & 1);
                int postZ = z - 3 + 6 * (corner >> 1);
                chunk.fill(postX, y, postZ, postX, y + 3, postZ, Block.LOG);
            }
        }
        chunk.fill(x - 2, y, z - 2, x + 2, y + 2, z + 2, Block.AIR);
        chunk.fill(x, y, z + 3, x, y + 1, z + 3, Block.AIR);
        chunk.fill(x + 3, y + 1, z - 1, x + 3, y + 1, z, Block.AIR);
    }
}
