package dev.petrichor.shelter.internal.voxelize;

import dev.petrichor.shelter.internal.voxel.VoxelSpace;

/**
 * A triangle seen along one axis. For each slab, one cell wide, across the first remaining axis, it gives the extent on
 * the second. Each side of the outline is at most two lines, so the extent is the tightest of them and of the corners.
 *
 * <p>Nothing here branches: on small triangles no branch could be predicted, and that would be most of the cost.
 */
final class TriangleProfile {
    private static final double HALF_SLAB = 0.5 + VoxelSpace.TOUCH;
    // Too small to alter a real edge. An upright one comes out so steep that it limits nothing, and one of no length
    // takes the slope of the long edge.
    private static final double NUDGE = 1e-40;
    private static final int LOWER = 4;

    // The value in the first slab and the slope of each line: two upper ones, then two lower.
    private final double[] lines = new double[2 * LOWER];
    private double least;
    private double most;

    /** Returns the numbers of the corners in rising order, two bits each from the lowest. */
    private static int order(double[] at) {
        int swap01 = isNegative(at[1] - at[0]);
        int swap02 = isNegative(at[2] - at[0]);
        int swap12 = isNegative(at[2] - at[1]);
        return (1 << (2 * (1 - swap01 + swap12))) | (2 << (2 * (2 - swap02 - swap12)));
    }

    private static int isNegative(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> 63);
    }

    /** Takes the corners, and the least and most of their values. */
    void set(double[] at, double[] value, double leastValue, double mostValue, int firstSlab) {
        least = leastValue;
        most = mostValue;
        int order = order(at);
        int first = order & 3;
        int middle = (order >> 2) & 3;
        int last = order >> 4;
        double run = at[last] - at[first] + NUDGE;
        double rise = value[last] - value[first];
        double across = rise / run;
        double before = (value[middle] - value[first] + NUDGE * rise) / (at[middle] - at[first] + NUDGE * run);
        double after = (value[last] - value[middle] + NUDGE * rise) / (at[last] - at[middle] + NUDGE * run);

        // The two short edges are the upper side where they bend downward.
        int bent = LOWER * isNegative(before - after);
        double outward = HALF_SLAB * (1 - bent / 2);
        double fromMiddle = firstSlab + 0.5 - at[middle];
        lines[bent] = value[middle] + (fromMiddle * before + outward * Math.abs(before));
        lines[bent + 1] = before;
        lines[bent + 2] = value[middle] + (fromMiddle * after + outward * Math.abs(after));
        lines[bent + 3] = after;
        int straight = LOWER - bent;
        double start = value[first] + ((firstSlab + 0.5 - at[first]) * across - outward * Math.abs(across));
        lines[straight] = start;
        lines[straight + 1] = across;
        lines[straight + 2] = start;
        lines[straight + 3] = across;
    }

    /** Takes a triangle that has its whole extent in each slab, as when it lies within one. */
    void setWhole(double leastValue, double mostValue) {
        least = leastValue;
        most = mostValue;
        for (int line = 0; line < LOWER; line += 2) {
            lines[line] = mostValue;
            lines[line + 1] = 0;
            lines[LOWER + line] = leastValue;
            lines[LOWER + line + 1] = 0;
        }
    }

    /** Takes a slab that the triangle touches, counted from the first. */
    double high(double slab) {
        return Math.min(most, Math.min(lines[0] + lines[1] * slab, lines[2] + lines[3] * slab));
    }

    double low(double slab) {
        return Math.max(least, Math.max(lines[4] + lines[5] * slab, lines[6] + lines[7] * slab));
    }
}
