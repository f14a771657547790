package dev.petrichor.shelter;

import java.util.BitSet;
import java.util.Random;

/** A small block world around the origin, kept as plainly as can be, with a map that is only ever edited. */
public final class BlockField implements BlockSource {
    static final int HALF = 48;
    static final int BOTTOM = -10;
    static final int HEIGHT = 90;
    static final ShelterSettings SETTINGS = ShelterSettings.of(1).withBlocks();

    private final BitSet solid = new BitSet();
    public ShelterMap map = ShelterMap.empty(SETTINGS);

    @Override
    public boolean shelters(int x, int y, int z) {
        return solid.get(index(x, y, z));
    }

    private static int index(int x, int y, int z) {
        return ((z + HALF) * 2 * HALF + x + HALF) * HEIGHT + y - BOTTOM;
    }

    /** Sets or clears one block, mostly, or now and then loads or unloads a chunk. */
    public void editAtRandom(Random random) {
        if (random.nextInt(60) > 0) {
            int x = random.nextInt(2 * HALF) - HALF;
            int y = BOTTOM + random.nextInt(random.nextBoolean() ? 20 : HEIGHT);
            int z = random.nextInt(2 * HALF) - HALF;
            solid.flip(index(x, y, z));
            map = map.withBlock(x, y, z, shelters(x, y, z));
            return;
        }
        int side = random.nextInt(8) == 0 ? 48 : 16;
        int left = random.nextInt(2 * HALF / side) * side - HALF;
        int back = random.nextInt(2 * HALF / side) * side - HALF;
        boolean unload = random.nextInt(3) == 0;
        int roughness = 1 + random.nextInt(2) * 12;
        for (int i = 0; i < side * side; i++) {
            int foot = index(left + i % side, BOTTOM, back + i / side);
            solid.clear(foot, foot + HEIGHT);
            solid.set(foot, foot + (unload ? 0 : 6 + random.nextInt(roughness)));
        }
        map = map.withBlocks(left, BOTTOM, back, side, HEIGHT, side, unload ? AIR : this);
    }

    public ShelterMap freshBake() {
        return ShelterMap.empty(SETTINGS).withBlocks(-HALF, BOTTOM, -HALF, 2 * HALF, HEIGHT, 2 * HALF, this);
    }
}
