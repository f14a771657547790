package dev.petrichor.terrain;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** One step of history. It holds the bits that differ, of the samples that differ, so the same flip undoes and redoes. */
record Edit(
        boolean sculpts,
        List<Patch> patches,
        boolean hadWeights,
        List<TerrainLayer> oldLayers,
        List<TerrainLayer> newLayers) {

    /** The changed samples of one tile. */
    static final class Patch {
        private static final int OVERHEAD_BYTES = Transaction.SAMPLES / Byte.SIZE + 96;

        private final int column;
        private final int row;
        private final BitSet changed;
        private final int[] flips;

        private Patch(int column, int row, BitSet changed, int[] flips) {
            this.column = column;
            this.row = row;
            this.changed = changed;
            this.flips = flips;
        }

        /** Overwrites {@code after}. */
        static Optional<Patch> between(int column, int row, int[] before, int[] after) {
            BitSet changed = new BitSet(before.length);
            int count = 0;
            for (int i = 0; i < before.length; i++) {
                if (before[i] != after[i]) {
                    changed.set(i);
                    after[count++] = before[i] ^ after[i];
                }
            }
            return count == 0
                    ? Optional.empty()
                    : Optional.of(new Patch(column, row, changed, Arrays.copyOf(after, count)));
        }

        private void flip(Terrain terrain, boolean sculpts) {
            int[] values = sculpts ? terrain.heights : terrain.ensureWeights();
            int next = 0;
            for (int i = changed.nextSetBit(0); i >= 0; i = changed.nextSetBit(i + 1)) {
                values[(row + i / Transaction.SIDE) * terrain.columns + column + i % Transaction.SIDE] ^= flips[next++];
            }
            terrain.stamps.changed(sculpts, column, row, column + Transaction.SIDE - 1, row + Transaction.SIDE - 1);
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
