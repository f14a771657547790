package dev.petrichor.shelter;

import java.util.Arrays;

/**
 * The columns that a ray of rain passes on its way down through a map, as offsets from the column that names the ray.
 * Rays are one column apart and parallel, so one table serves them all.
 */
final class RainPath {
    // At 60 degrees a ray crosses at most two borders along each axis in one layer.
    private static final int MOST_STEPS_PER_LAYER = 8;

    /** Each step's offset, as a distance in the rows of a {@link ShadowCaster}. */
    final int[] offset;

    /** The highest layer that a solid in each step's column can leave dry. */
    final int[] highestStop;

    private final int[] firstStep;
    private final int[] lastStep;
    final int lowestLayer;
    final int highestLayer;
    private final boolean sealed;
    private int steps;
    private int lastX;
    private int lastZ;

    /**
     * Traces the layers between two, both included.
     *
     * @param sealed whether voxels that meet only along an edge stop a ray that runs exactly through it, as the blocks of
     *     a stepped roof must; the voxels of a triangle always meet face to face
     */
    RainPath(RainDirection direction, int lowestLayer, int highestLayer, boolean sealed) {
        this.sealed = sealed;
        this.lowestLayer = lowestLayer;
        this.highestLayer = highestLayer;
        firstStep = new int[highestLayer - lowestLayer + 1];
        lastStep = new int[firstStep.length];
        offset = new int[MOST_STEPS_PER_LAYER * firstStep.length];
        highestStop = new int[offset.length];
        for (int layer = highestLayer; layer >= lowestLayer; layer--) {
            trace(direction, layer);
            lastStep[layer - lowestLayer] = steps - 1;
        }
    }

    int lastStep(int layer) {
        return lastStep[layer - lowestLayer];
    }

    /** Returns the first step in which the ray is in this layer. */
    int firstStep(int layer) {
        return firstStep[layer - lowestLayer];
    }

    private void trace(RainDirection direction, int layer) {
        double entryX = 0.5 - direction.slopeX() * (layer + 1.0);
        double entryZ = 0.5 - direction.slopeZ() * (layer + 1.0);
        // The shares of the layer's height at which something happens: it begins, is half gone, ends, or is crossed.
        double[] falls = {0, 0.5, 1, 1, 1, 1, 1};
        addCrossings(entryZ, direction.slopeZ(), falls, addCrossings(entryX, direction.slopeX(), falls, 3));
        Arrays.sort(falls);
        int arriving = steps - 1;
        for (int i = 1; i < falls.length; i++) {
            if (falls[i] == falls[i - 1]) {
                continue;
            }
            double fall = (falls[i - 1] + falls[i]) / 2;
            // A wall met in the lower half has let the ray wet this layer first: the air before it is exposed.
            enter(
                    (int) Math.floor(entryX + direction.slopeX() * fall),
                    (int) Math.floor(entryZ + direction.slopeZ() * fall),
                    fall < 0.5 ? layer : layer - 1);
            if (falls[i - 1] == 0) {
                firstStep[layer - lowestLayer] = sealed && arriving >= 0 ? arriving : steps - 1;
            }
            if (falls[i] == 0.5) {
                // Where the ray is on a border just now, this is the voxel that it is said to pass through.
                int middleX = RainDirection.shift(direction.stepsX, layer);
                enter(middleX, RainDirection.shift(direction.stepsZ, layer), layer);
            }
        }
    }

    private static int addCrossings(double entry, double slope, double[] falls, int count) {
        int total = count;
        double end = Math.max(entry, entry + slope);
        for (double border = Math.floor(Math.min(entry, entry + slope)) + 1; border < end; border++) {
            falls[total++] = (border - entry) / slope;
        }
        return total;
    }

    private void enter(int x, int z, int stop) {
        if (sealed && steps > 0 && x != lastX && z != lastZ) {
            enter(x, lastZ, stop);
        }
        if (steps == 0 || x != lastX || z != lastZ) {
            lastX = x;
            lastZ = z;
            offset[steps] = z * ShadowCaster.STRIDE + x;
            highestStop[steps++] = stop;
        }
    }
}
