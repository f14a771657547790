package dev.petrichor.shelter;

import java.util.Arrays;
import java.util.List;

/** Finds where each ray of one patch stops, by projecting the solid voxels along the rain. */
final class ShadowCaster {
    static final int SHIFT = 6;
    static final int SIDE = 1 << SHIFT;

    /** The rays around a patch that {@link #dropThinShadows} reads. */
    static final int APRON = 3;

    private static final int SPAN = SIDE + 2 * APRON;

    private final RainDirection direction;
    private final RainPath path;
    private final int[] stops = new int[SPAN * SPAN];
    private final int[] along = new int[SPAN * SPAN];
    private final int[] across = new int[SPAN * SPAN];
    private final long[] landingAtX = new long[SolidTile.SIDE];
    private int originU;
    private int originV;

    ShadowCaster(RainDirection direction, RainPath path) {
        this.direction = direction;
        this.path = path;
    }

    /** Returns the least offset from a ray's name to a voxel that it may cross in one word of height. */
    static int leastShift(int steps, SolidTile tile, int word) {
        return Math.min(shiftBelow(steps, tile, word), shiftAbove(steps, tile, word));
    }

    static int mostShift(int steps, SolidTile tile, int word) {
        return Math.max(shiftBelow(steps, tile, word), shiftAbove(steps, tile, word));
    }

    private static int shiftBelow(int steps, SolidTile tile, int word) {
        return RainDirection.shift(steps, Math.max(tile.lowestLayer, word * Long.SIZE) - 1);
    }

    private static int shiftAbove(int steps, SolidTile tile, int word) {
        return RainDirection.shift(steps, Math.min(tile.highestLayer, word * Long.SIZE + 63) + 1);
    }

    /** Returns the highest dry layer of each ray by rows, or a single value if they are all alike. */
    int[] cast(int patchU, int patchV, List<SolidTile> sources) {
        originU = patchU * SIDE - APRON;
        originV = patchV * SIDE - APRON;
        Arrays.fill(stops, VoxelSpace.NOTHING);
        for (SolidTile tile : sources) {
            for (int word = tile.firstWord; word < tile.firstWord + tile.words; word++) {
                project(tile, word);
            }
        }
        return Arrays.equals(stops, 1, stops.length, stops, 0, stops.length - 1)
                ? new int[] {stops[0]}
                : dropThinShadows();
    }

    private void project(SolidTile tile, int word) {
        int left = tile.tileX * SolidTile.SIDE;
        int back = tile.tileZ * SolidTile.SIDE;
        int minX = Math.max(left, originU + leastShift(direction.stepsX, tile, word));
        int minZ = Math.max(back, originV + leastShift(direction.stepsZ, tile, word));
        int endX = Math.min(left + SolidTile.SIDE, originU + SPAN + mostShift(direction.stepsX, tile, word));
        int endZ = Math.min(back + SolidTile.SIDE, originV + SPAN + mostShift(direction.stepsZ, tile, word));
        if (minX >= endX || minZ >= endZ) {
            return;
        }
        for (int x = minX; x < endX; x++) {
            landingAtX[x - left] = layersThatLand(direction.stepsX, x - originU, word);
        }
        for (int z = minZ; z < endZ; z++) {
            long landingAtZ = layersThatLand(direction.stepsZ, z - originV, word);
            for (int x = minX; x < endX; x++) {
                long solid = tile.word(SolidTile.column(x, z), word) & landingAtZ & landingAtX[x - left];
                if (solid != 0) {
                    block(x - originU, z - originV, word * Long.SIZE, solid);
                }
            }
        }
    }

    /** Returns the layers of a word from which a column this far along one axis may shade the patch. */
    private static long layersThatLand(int steps, int along, int word) {
        if (steps == 0) {
            return -1L;
        }
        // The ray that crosses a column at some height is named along + slope * height, give or take one.
        double layersPerRay = RainDirection.STEPS / (double) steps;
        double atStart = (-2 - along) * layersPerRay - word * (double) Long.SIZE;
        double atEnd = atStart + (SPAN + 3) * layersPerRay;
        double from = Math.max(0, Math.min(atStart, atEnd) - 1);
        double to = Math.min(Long.SIZE - 1, Math.max(atStart, atEnd) + 1);
        return from > to ? 0 : (-1L << (int) from) & (-1L >>> ~(int) to);
    }

    /** Stops each ray that meets one word of a column. The highest solid that a ray meets there hides the others. */
    private void block(int x, int z, int baseLayer, long solid) {
        long rest = solid;
        int step = 0;
        while (rest != 0) {
            int layer = baseLayer + 63 - Long.numberOfLeadingZeros(rest);
            step = Math.max(step, path.firstStep(layer));
            int u = x - path.offsetX[step];
            int v = z - path.offsetZ[step];
            if (u >= 0 && u < SPAN && v >= 0 && v < SPAN) {
                stops[v * SPAN + u] = Math.max(stops[v * SPAN + u], Math.min(layer, path.highestStop[step]));
            }
            int nextEntry = path.entryLayer[++step] - baseLayer;
            rest = nextEntry < 0 ? 0 : rest & (-1L >>> ~nextEntry);
        }
    }

    /**
     * Lets rain past anything under three voxels wide. Voxels make a wire or a railing many times too thick, and real
     * drops scatter enough to leave no dry line under one.
     *
     * <p>This is a morphological opening: shadows shrink by one ray, then grow by two within their old outline, so
     * that sharp corners come back whole. Air in a closed room is always ringed by dry voxels, so it is never freed.
     */
    private int[] dropThinShadows() {
        for (int i = 1; i < stops.length - 1; i++) {
            along[i] = Math.min(stops[i], Math.min(stops[i - 1], stops[i + 1]));
        }
        for (int i = SPAN; i < stops.length - SPAN; i++) {
            across[i] = Math.min(along[i], Math.min(along[i - SPAN], along[i + SPAN]));
        }
        for (int i = 2; i < stops.length - 2; i++) {
            along[i] = mostOfFive(across, i, 1);
        }
        int[] result = new int[SIDE * SIDE];
        for (int v = 0; v < SIDE; v++) {
            for (int u = 0; u < SIDE; u++) {
                int i = (v + APRON) * SPAN + u + APRON;
                result[v * SIDE + u] = Math.min(stops[i], mostOfFive(along, i, SPAN));
            }
        }
        return result;
    }

    private static int mostOfFive(int[] values, int at, int stride) {
        int inner = Math.max(values[at], Math.max(values[at - stride], values[at + stride]));
        return Math.max(inner, Math.max(values[at - 2 * stride], values[at + 2 * stride]));
    }
}
