package dev.petrichor.workshop.samples.blocks;

import dev.petrichor.shelter.BlockSource;
import java.util.Arrays;

/** The blocks of 32 by 32 columns, and of one more all round, so that it can be meshed alone. Indices are the world's. */
final class Chunk implements BlockSource {
    static final int SIDE = 32;

    private static final int SPAN = SIDE + 2;

    final int left;
    final int back;
    private final byte[] codes = new byte[SPAN * SPAN * Land.HEIGHT];
    // Faces lie between these: the lowest air, and the highest block.
    int lowest = Land.HEIGHT;
    int highest;

    /** A chunk's place, in chunks. */
    record Place(int x, int z) {
        static Place ofBlock(int x, int z) {
            return new Place(Math.floorDiv(x, SIDE), Math.floorDiv(z, SIDE));
        }

        double distanceTo(double blockX, double blockZ) {
            return Math.hypot((x + 0.5) * SIDE - blockX, (z + 0.5) * SIDE - blockZ);
        }
    }

    Chunk(Land land, Place place) {
        left = place.x * SIDE;
        back = place.z * SIDE;
        for (int z = back - 1; z <= back + SIDE; z++) {
            for (int x = left - 1; x <= left + SIDE; x++) {
                raise(land, x, z);
            }
        }
        Trees.plant(land, this);
        Huts.build(land, this);
    }

    private void raise(Land land, int x, int z) {
        int ground = land.ground(x, z);
        Region region = land.region(x, z, ground);
        int bedrock = ground - (region == Region.BADLANDS ? 16 : 4);
        Arrays.fill(codes, index(x, 0, z), index(x, bedrock, z), Block.STONE.code());
        for (int y = bedrock; y < ground; y++) {
            set(x, y, z, land.soil(region, x, z, ground, ground - 1 - y));
        }
        lowest = Math.min(lowest, ground);
        double radius = land.caveRadius(x, z);
        if (radius > 0.9) {
            double level = land.caveLevel(x, z);
            fill(x, (int) Math.round(level - 0.7 * radius), z, x, (int) Math.round(level + radius) - 1, z, Block.AIR);
        }
    }

    /** Returns air above the world and stone below it. The column must be in the chunk or its border. */
    byte code(int x, int y, int z) {
        return y < 0 ? Block.STONE.code() : y >= Land.HEIGHT ? 0 : codes[index(x, y, z)];
    }

    @Override
    public boolean shelters(int x, int y, int z) {
        return codes[index(x, y, z)] != 0;
    }

    /** Sets a block, unless it lies beyond the border. */
    void set(int x, int y, int z, Block block) {
        if (holds(x, z) && y >= 0 && y < Land.HEIGHT) {
            codes[index(x, y, z)] = block.code();
            lowest = block == Block.AIR ? Math.min(lowest, y) : lowest;
            highest = block == Block.AIR ? highest : Math.max(highest, y);
        }
    }

    /** Sets a box, both corners included. */
    void fill(int fromX, int fromY, int fromZ, int toX, int toY, int toZ, Block block) {
        for (int z = fromZ; z <= toZ; z++) {
            for (int x = fromX; x <= toX; x++) {
                for (int y = fromY; y <= toY; y++) {
                    set(x, y, z, block);
                }
            }
        }
    }

    boolean holds(int x, int z) {
        return x >= left - 1 && x <= left + SIDE && z >= back - 1 && z <= back + SIDE;
    }

    private int index(int x, int y, int z) {
        return ((z - back + 1) * SPAN + x - left + 1) * Land.HEIGHT + y;
    }
}
