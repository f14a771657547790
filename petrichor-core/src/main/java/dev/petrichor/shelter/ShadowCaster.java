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
    // Empty among blocks, where nothing is too thin to count.
    private final int[] along;
    private final int[] across;
    private final long[] landingAtX = new long[SolidTile.SIDE];
    private int originU;
    private int originV;
    private Area wanted = Area.NONE;

    ShadowCaster(RainDirection direction, RainPath path, boolean blocks) {
        along = new int[blocks ? 0 : SPAN * SPAN];
        across = new int[along.length];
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

    /**
     * Returns the highest dry layer of each ray by rows, or a single value if they are all alike.
     *
     * @param known the same from before some change, which still holds outside {@code stale}
     * @param stale the rays of this patch to cast
     */
    int[] cast(int patchU, int patchV, List<SolidTile> sources, int[] known, Area stale) {
        originU = patchU * SIDE - APRON;
        originV = patchV * SIDE - APRON;
        wanted = stale.grown(along.length == 0 ? 0 : APRON);
        Arrays.fill(stops, VoxelSpace.NOTHING);
        for (SolidTile tile : sources) {
            for (int word = tile.firstWord; word < tile.firstWord + tile.words; word++) {
                project(tile, word);
            }
        }
        if (stale.size() == SIDE * SIDE && along.length > 0 && areAlike(stops)) {
            return new int[] {stops[0]};
        }
        int[] result = Arrays.copyOf(known, SIDE * SIDE);
        Arrays.fill(result, known.length, result.length, known[0]);
        Area local = stale.moved(-patchU * SIDE, -patchV * SIDE);
        if (along.length > 0) {
            dropThinShadows(local, result);
        } else {
            for (int v = local.minZ(); v < local.endZ(); v++) {
                int from = (v + APRON) * SPAN + local.minX() + APRON;
                System.arraycopy(stops, from, result, v * SIDE + local.minX(), local.width());
            }
        }
        return areAlike(result) ? new int[] {result[0]} : result;
    }

    private static boolean areAlike(int[] values) {
        return Arrays.equals(values, 1, values.length, values, 0, values.length - 1);
    }

    private void project(SolidTile tile, int word) {
        int left = tile.tileX * SolidTile.SIDE;
        int back = tile.tileZ * SolidTile.SIDE;
        int minX = Math.max(left, wanted.minX() + leastShift(direction.stepsX, tile, word));
        int minZ = Math.max(back, wanted.minZ() + leastShift(direction.stepsZ, tile, word));
        int endX = Math.min(left + SolidTile.SIDE, wanted.endX() + mostShift(direction.stepsX, tile, word));
        int endZ = Math.min(back + SolidTile.SIDE, wanted.endZ() + mostShift(direction.stepsZ, tile, word));
        if (minX >= endX || minZ >= endZ) {
            return;
        }
        for (int x = minX; x < endX; x++) {
            landingAtX[x - left] = layersThatLand(direction.stepsX, x - wanted.minX(), wanted.width(), word);
        }
        for (int z = minZ; z < endZ; z++) {
            long landingAtZ = layersThatLand(direction.stepsZ, z - wanted.minZ(), wanted.depth(), word);
            for (int x = minX; x < endX; x++) {
                long solid = tile.word(SolidTile.column(x, z), word) & landingAtZ & landingAtX[x - left];
                if (solid != 0) {
                    block(x - originU, z - originV, word * Long.SIZE, solid);
                }
            }
        }
    }

    /** Returns the layers of a word from which a column this far along one axis may shade a span of rays. */
    private static long layersThatLand(int steps, int along, int span, int word) {
        if (steps == 0) {
            return -1L;
        }
        // The ray that crosses a column at some height is named along + slope * height, give or take one.
        double layersPerRay = RainDirection.STEPS / (double) steps;
        double atStart = (-2 - along) * layersPerRay - word * (double) Long.SIZE;
        double atEnd = atStart + (span + 3) * layersPerRay;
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
    private void dropThinShadows(Area local, int[] result) {
        for (int i = 1; i < stops.length - 1; i++) {
            along[i] = Math.min(stops[i], Math.min(stops[i - 1], stops[i + 1]));
        }
        for (int i = SPAN; i < stops.length - SPAN; i++) {
            across[i] = Math.min(along[i], Math.min(along[i - SPAN], along[i + SPAN]));
        }
        for (int i = 2; i < stops.length - 2; i++) {
            along[i] = mostOfFive(across, i, 1);
        }
        for (int v = local.minZ(); v < local.endZ(); v++) {
            for (int u = local.minX(); u < local.endX(); u++) {
                int i = (v + APRON) * SPAN + u + APRON;
                result[v * SIDE + u] = Math.min(stops[i], mostOfFive(along, i, SPAN));
            }
        }
    }

    private static int mostOfFive(int[] values, int at, int stride) {
        int inner = Math.max(values[at], Math.max(values[at - stride], values[at + stride]));
        return Math.max(inner, Math.max(values[at - 2 * stride], values[at + 2 * stride]));
    }
}
