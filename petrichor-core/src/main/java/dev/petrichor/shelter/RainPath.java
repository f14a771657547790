package dev.petrichor.shelter;

import java.util.Arrays;

/**
 * The voxels that a ray of rain crosses in each layer of a map, as offsets from the column that names the ray. Rays
 * are one column apart and parallel, so one table serves them all.
 */
final class RainPath {
    // At 60 degrees a ray crosses at most two borders along each axis in one layer.
    private static final int MOST_CELLS = 6;

    /** For each cell: the offset along X, the offset along Z, and the highest layer that a solid there leaves dry. */
    final int[] cells;

    private final int[] layerStart;
    private final int firstLayer;
    private int length;

    RainPath(RainDirection direction, int firstLayer, int lastLayer) {
        this.firstLayer = firstLayer;
        layerStart = new int[lastLayer - firstLayer + 2];
        cells = new int[3 * MOST_CELLS * layerStart.length];
        for (int layer = firstLayer; layer <= lastLayer; layer++) {
            trace(direction, layer);
            layerStart[layer - firstLayer + 1] = length;
        }
    }

    /** Returns where a layer's cells begin in {@link #cells}; they end where the next layer's begin. */
    int start(int layer) {
        return layerStart[layer - firstLayer];
    }

    private void trace(RainDirection direction, int layer) {
        int middleX = RainDirection.shift(direction.stepsX, layer);
        int middleZ = RainDirection.shift(direction.stepsZ, layer);
        add(middleX, middleZ, layer);

        double entryX = 0.5 - direction.slopeX() * (layer + 1.0);
        double entryZ = 0.5 - direction.slopeZ() * (layer + 1.0);
        double[] falls = new double[MOST_CELLS];
        int count = addCrossings(entryX, direction.slopeX(), falls, 1);
        count = addCrossings(entryZ, direction.slopeZ(), falls, count);
        falls[count++] = 1;
        Arrays.sort(falls, 0, count);
        for (int i = 1; i < count; i++) {
            double fall = (falls[i - 1] + falls[i]) / 2;
            int x = (int) Math.floor(entryX + direction.slopeX() * fall);
            int z = (int) Math.floor(entryZ + direction.slopeZ() * fall);
            if (falls[i] > falls[i - 1] && (x != middleX || z != middleZ)) {
                // A wall met in the lower half has let the ray wet this layer first: the air before it is exposed.
                add(x, z, fall < 0.5 ? layer : layer - 1);
            }
        }
    }

    /** Appends the shares of the layer's height at which the ray crosses a border between columns. */
    private static int addCrossings(double entry, double slope, double[] falls, int count) {
        int total = count;
        double end = Math.max(entry, entry + slope);
        for (double border = Math.floor(Math.min(entry, entry + slope)) + 1; border < end; border++) {
            falls[total++] = (border - entry) / slope;
        }
        return total;
    }

    private void add(int x, int z, int stop) {
        cells[length++] = x;
        cells[length++] = z;
        cells[length++] = stop;
    }
}
