package dev.petrichor.workshop.samples.blocks;

import dev.petrichor.workshop.samples.kit.Noise;

/** Plants the trees that reach into a chunk. Each cell of a lattice may have one, so neighbours agree on them. */
final class Trees {
    private static final int CELL = 7;
    private static final int WIDEST = 5;

    private Trees() {}

    static void plant(Land land, Chunk chunk) {
        for (int row = Math.floorDiv(chunk.back - WIDEST, CELL);
                row * CELL <= chunk.back + Chunk.SIDE + WIDEST;
                row++) {
            for (int column = Math.floorDiv(chunk.left - WIDEST, CELL);
                    column * CELL <= chunk.left + Chunk.SIDE + WIDEST;
                    column++) {
                int x = column * CELL + (int) (5 * Noise.hash(column, row, land.seed + 20));
                int z = row * CELL + (int) (5 * Noise.hash(column, row, land.seed + 21));
                int ground = land.ground(x, z);
                Region region = land.region(x, z, ground);
                if (Noise.hash(column, row, land.seed + 22) < region.trees
                        && ground < 67
                        && land.caveRadius(x, z) == 0
                        && !Huts.keepsClear(land, x, z)) {
                    grow(chunk, region, x, ground, z, (int) (3 * Noise.hash(column, row, land.seed + 23)));
                }
            }
        }
    }

    private static void grow(Chunk chunk, Region region, int x, int y, int z, int extra) {
        if (region == Region.DESERT || region == Region.BADLANDS) {
            chunk.fill(x, y, z, x, y + 1 + extra, z, Block.CACTUS);
            return;
        }
        int trunk = (region == Region.JUNGLE ? 8 + 2 * extra : 4 + extra);
        if (region == Region.TAIGA || region == Region.TUNDRA || y > 55) {
            trunk += 2;
            for (int level = 2; level <= trunk + 1; level++) {
                int below = trunk + 1 - level;
                disc(chunk, x, y + level, z, Math.min(2.9f, 0.38f * below) + below % 2 * 0.7f, Block.NEEDLES);
            }
        } else if (region == Region.SAVANNA) {
            disc(chunk, x, y + trunk, z, 3.7f, Block.LEAVES);
            disc(chunk, x, y + trunk + 1, z, 2.3f, Block.LEAVES);
        } else {
            float crown = region == Region.JUNGLE ? 3.9f : 2.6f + 0.3f * extra;
            for (int level = -1; level <= 2; level++) {
                disc(chunk, x, y + trunk + level, z, crown - 0.38f * level * level, Block.LEAVES);
            }
        }
        chunk.fill(x, y, z, x, y + trunk - 1, z, Block.LOG);
    }

    private static void disc(Chunk chunk, int x, int y, int z, float radius, Block leaves) {
        int reach = (int) radius;
        for (int dz = -reach; dz <= reach; dz++) {
            for (int dx = -reach; dx <= reach; dx++) {
                float ragged = radius - 0.6f * Noise.hash(x + dx, z + dz, y);
                boolean within = dx * dx + dz * dz <= Math.max(0, ragged) * ragged;
                if (within && chunk.holds(x + dx, z + dz) && chunk.code(x + dx, y, z + dz) == 0) {
                    chunk.set(x + dx, y, z + dz, leaves);
                }
            }
        }
    }
}
