package dev.petrichor.terrain;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** One step of history. It holds the bits that differ, of the samples that differ, so the same flip undoes and redoes. */
record Edit(
        boolean sculpts,
        List<Patch> patches,
        boolean hadWeights,
        List<TerrainLayer> oldLayers,
        List<TerrainLayer> newLayers) {

    // The samples are kept in square tiles.
    static final int SHIFT = 5;
    static final int SIDE = 1 << SHIFT;
    static final int SAMPLES = SIDE * SIDE;

    /** The changed samples of one tile. */
    static final class Patch {
        private static final int OVERHEAD_BYTES = SAMPLES / Byte.SIZE + 96;

        private final int column;
        private final int row;
        private final BitSet changed = new BitSet(SAMPLES);
        private final int[] flips;

        /** Overwrites {@code after}. */
        Patch(int column, int row, int[] before, int[] after) {
            this.column = column;
            this.row = row;
            int count = 0;
            for (int i = 0; i < before.length; i++) {
                if (before[i] != after[i]) {
                    changed.set(i);
                    after[count++] = before[i] ^ after[i];
                }
            }
            flips = Arrays.copyOf(after, count);
        }

        boolean isEmpty() {
            return flips.length == 0;
        }

        private void flip(Terrain terrain, boolean sculpts) {
            int[] values = terrain.writable(sculpts);
            int next = 0;
            for (int i = changed.nextSetBit(0); i >= 0; i = changed.nextSetBit(i + 1)) {
                values[(row + i / SIDE) * terrain.columns + column + i % SIDE] ^= flips[next++];
            }
            terrain.stamps.changed(sculpts, column, row, column + SIDE - 1, row + SIDE - 1);
        }
    }

    boolean isEmpty() {
        return patches.isEmpty() && oldLayers.equals(newLayers);
    }

    long bytes() {
        return patches.stream()
                .mapToLong(patch -> Patch.OVERHEAD_BYTES + (long) Integer.BYTES * patch.flips.length)
                .sum();
    }

    void undo(Terrain terrain) {
        flip(terrain, oldLayers);
        if (!hadWeights) {
            terrain.weights = null;
        }
    }

    void redo(Terrain terrain) {
        flip(terrain, newLayers);
    }

    private void flip(Terrain terrain, List<TerrainLayer> layers) {
        patches.forEach(patch -> patch.flip(terrain, sculpts));
        terrain.layers = layers;
    }
}
