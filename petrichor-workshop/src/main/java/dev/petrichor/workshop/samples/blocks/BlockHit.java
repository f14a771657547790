package dev.petrichor.workshop.samples.blocks;

import org.jspecify.annotations.Nullable;

/** The first block along a ray, and the face by which the ray came in: the axis it lies across, and its side. */
record BlockHit(int x, int y, int z, int axis, int side, float distance) {
    /** Steps from block to block (Amanatides and Woo 1987), and returns null if none lies within reach. */
    static @Nullable BlockHit along(Chunks chunks, double[] from, float[] direction, float reach) {
        int[] at = new int[3];
        double[] nextBorder = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = (int) Math.floor(from[axis]);
            double gap = direction[axis] > 0 ? at[axis] + 1 - from[axis] : from[axis] - at[axis];
            nextBorder[axis] = direction[axis] == 0 ? Double.POSITIVE_INFINITY : gap / Math.abs(direction[axis]);
        }
        while (true) {
            int axis = nextBorder[0] < nextBorder[1] ? 0 : 1;
            axis = nextBorder[axis] < nextBorder[2] ? axis : 2;
            double distance = nextBorder[axis];
            if (!(distance <= reach)) {
                return null;
            }
            int step = direction[axis] > 0 ? 1 : -1;
            at[axis] += step;
            nextBorder[axis] += 1 / Math.abs(direction[axis]);
            if (chunks.get(at[0], at[1], at[2]) != Block.AIR) {
                return new BlockHit(at[0], at[1], at[2], axis, -step, (float) distance);
            }
        }
    }

    /** Returns the block in front of that face. */
    BlockHit before() {
        int[] at = {x, y, z};
        at[axis] += side;
        return new BlockHit(at[0], at[1], at[2], axis, side, distance);
    }
}
