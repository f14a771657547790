package dev.petrichor.shelter;

import java.util.Arrays;
import java.util.List;

/** Finds where each ray of one patch stops, by projecting the solid voxels along the rain. */
final class ShadowCaster {
    static final int SHIFT = 6;
    static final int SIDE = 1 << SHIFT;

    /** The rays around a patch that {@link #dropThinShadows} reads. */
    static final int APRON = 3;

    // A voxel that may shade a wanted ray shades none farther outside than this, so no ray needs a test of range.
    private static final int MARGIN = 8;
    private static final int SPAN = SIDE + 2 * APRON;

    /** From one row of rays to the next. */
    static final int STRIDE = SPAN + 2 * MARGIN;

    private final int[] stops = new int[STRIDE * STRIDE];
    private final Neighbourhoods squares = new Neighbourhoods(SPAN * STRIDE);
    private final long[] landingAtX = new long[SolidTile.SIDE];
    private RainDirection direction = RainDirection.DOWN;
    private RainPath path = new RainPath(direction, 0, 0, false);
    private boolean blocks;
    private int originU;
    private int originV;
    private Area wanted = Area.NONE;

    /** Says what the next casts are of. Among blocks, nothing is too thin to count. */
    void aim(RainDirection rain, RainPath itsPath, boolean amongBlocks) {
        direction = rain;
        path = itsPath;
        blocks = amongBlocks;
    }

    /** Returns the least offset from a ray's name to a voxel that it may cross in one word of height. */
    static int leastShift(int steps, SolidTile tile, int word) {
        return Math.min(shiftBelow(steps, tile, word), shiftAbove(steps, tile, word));
    }

    static int mostShift(int steps, SolidTile tile, int word) {
        return Math.max(shiftBelow(steps, tile, word), shiftAbove(steps, tile, word));
    }

    private static int shiftBelow(int steps, SolidTile tile, int word) {
        return RainDirection.shift(steps, word * Long.SIZE + Long.numberOfTrailingZeros(tile.layersIn(word)) - 1);
    }

    private static int shiftAbove(int steps, SolidTile tile, int word) {
        return RainDirection.shift(steps, (word + 1) * Long.SIZE - Long.numberOfLeadingZeros(tile.layersIn(word)));
    }

    /**
     * Returns the highest dry layer of each ray by rows, or a single value if they are all alike.
     *
     * @param known the same from before some change, which still holds outside {@code stale}
     * @param stale the rays of this patch to cast
     */
    int[] cast(int patchU, int patchV, List<SolidTile> sources, int[] known, Area stale) {
        originU = patchU * SIDE - APRON - MARGIN;
        originV = patchV * SIDE - APRON - MARGIN;
        wanted = stale.grown(blocks ? 0 : APRON);
        Arrays.fill(stops, VoxelSpace.NOTHING);
        projectFromTheTop(sources);
        if (!blocks) {
            dropThinShadows();
        }
        int[] result = Arrays.copyOf(known, SIDE * SIDE);
        Arrays.fill(result, known.length, result.length, known[0]);
        for (int v = stale.minZ(); v < stale.endZ(); v++) {
            int to = (v - patchV * SIDE) * SIDE + stale.minX() - patchU * SIDE;
            System.arraycopy(stops, at(stale.minX(), v), result, to, stale.width());
        }
        return Arrays.equals(result, 1, result.length, result, 0, result.length - 1) ? new int[] {result[0]} : result;
    }

    private int at(int u, int v) {
        return (v - originV) * STRIDE + u - originU;
    }

    /** Going down, rays that have stopped are given up, so that most of what lies under a roof is never read. */
    private void projectFromTheTop(List<SolidTile> sources) {
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        for (SolidTile tile : sources) {
            lowest = Math.min(lowest, tile.lowestLayer >> 6);
            highest = Math.max(highest, tile.highestLayer >> 6);
        }
        for (int word = highest; word >= lowest && !wanted.isEmpty(); word--) {
            for (SolidTile tile : sources) {
                if (tile.layersIn(word) != 0) {
                    project(tile, word);
                }
            }
            wanted = word > lowest ? stillFalling(word * Long.SIZE - 1) : Area.NONE;
        }
    }

    /** Returns the wanted rays without those rows and columns at their rim in which all stop in this layer or above. */
    private Area stillFalling(int layer) {
        int minU = wanted.minX();
        int minV = wanted.minZ();
        int endU = wanted.endX();
        int endV = wanted.endZ();
        while (minV < endV && haveStopped(at(minU, minV), 1, endU - minU, layer)) {
            minV++;
        }
        if (minV == endV) {
            return Area.NONE;
        }
        while (haveStopped(at(minU, endV - 1), 1, endU - minU, layer)) {
            endV--;
        }
        while (haveStopped(at(minU, minV), STRIDE, endV - minV, layer)) {
            minU++;
        }
        while (haveStopped(at(endU - 1, minV), STRIDE, endV - minV, layer)) {
            endU--;
        }
        return new Area(minU, minV, endU, endV);
    }

    private boolean haveStopped(int first, int apart, int count, int layer) {
        for (int i = 0; i < count; i++) {
            if (stops[first + i * apart] < layer) {
                return false;
            }
        }
        return true;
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
        int inRange = (-1 << minX) & (-1 >>> -endX);
        for (int z = minZ; z < endZ; z++) {
            long landingAtZ = layersThatLand(direction.stepsZ, z - wanted.minZ(), wanted.depth(), word);
            int rowStart = at(left, z);
            for (int rest = tile.columnsIn(word, z - back) & inRange; rest != 0; rest &= rest - 1) {
                int x = Integer.numberOfTrailingZeros(rest);
                long landing = landingAtZ & landingAtX[x];
                block(rowStart + x, word * Long.SIZE, tile.word(SolidTile.column(x, z), word) & landing);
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
        int from = Math.max(0, (int) (Math.min(atStart, atEnd) - 1));
        int to = Math.min(Long.SIZE - 1, (int) Math.floor(Math.max(atStart, atEnd) + 1));
        return from > to ? 0 : (-1L << from) & (-1L >>> ~to);
    }

    /** Stops each ray that meets one word of a column, run by run. */
    private void block(int column, int baseLayer, long solid) {
        long bottoms = solid & ~(solid << 1);
        for (long tops = solid & ~(solid >>> 1); tops != 0; tops &= tops - 1, bottoms &= bottoms - 1) {
            int top = baseLayer + Long.numberOfTrailingZeros(tops);
            int last = path.lastStep(baseLayer + Long.numberOfTrailingZeros(bottoms));
            int step = path.firstStep(top);
            do {
                int ray = column - path.offset[step];
                stops[ray] = Math.max(stops[ray], Math.min(top, path.highestStop[step]));
            } while (step++ != last);
        }
    }

    /**
     * Lets rain past anything under three voxels wide. Voxels make a wire or a railing many times too thick, and real
     * drops scatter enough to leave no dry line under one.
     *
     * <p>This is a morphological opening: shadows shrink by one ray, then grow by two within their old outline, so
     * that sharp corners come back whole. Air in a closed room is always ringed by dry voxels, so it is never freed.
     */
    private void dropThinShadows() {
        int corner = MARGIN * STRIDE + MARGIN;
        squares.load(stops, corner, SPAN * STRIDE);
        squares.leastOfThreeByThree(STRIDE);
        squares.mostOfFiveByFive(STRIDE);
        squares.cap(stops, corner + APRON * STRIDE + APRON, SIDE * STRIDE);
    }
}
