package dev.petrichor.render.internal.survey;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** The one floor in each column whose wetness is remembered: that of the storey which the viewer is on, or looks at. */
public final class Floors {
    static final int SIDE = 256;

    // From higher above a roof than this, the viewer is not standing on it, and cares more for the ground beneath.
    private static final double STANDING_METRES = 3;
    // In voxels from one column to the next. More is a ledge and not a slope.
    private static final double STEEPEST = 1.5;

    /** Four floats for each column, row by row: its floor's height, the slope along X and Z, and 1; or zeros. */
    public final ByteBuffer bytes =
            ByteBuffer.allocateDirect(SIDE * SIDE * 4 * Float.BYTES).order(ByteOrder.nativeOrder());
    // The place of the first column, and the distance between two.
    public double x;
    public double z;
    public float step;

    private final FloatBuffer floats = bytes.asFloatBuffer();
    private final double[] heights = new double[SIDE * SIDE];
    private int firstX;
    private int firstZ;

    void find(ColumnSurfaces columns, int centreX, double viewerHeight, int centreZ) {
        firstX = centreX - SIDE / 2;
        firstZ = centreZ - SIDE / 2;
        x = columns.toWorld(firstX + 0.5);
        z = columns.toWorld(firstZ + 0.5);
        step = columns.voxels().voxelSize();
        // A followed character's origin is often at its feet, or a little under the ground.
        double eye = viewerHeight + 0.5 * columns.voxelsPerMetre();
        for (int i = 0; i < heights.length; i++) {
            double below = columns.atOrBelow(firstX + i % SIDE, eye, firstZ + i / SIDE);
            heights[i] = Double.isNaN(below) ? columns.top(firstX + i % SIDE, firstZ + i / SIDE) : below;
        }
        double overflown = viewerHeight - STANDING_METRES * columns.voxelsPerMetre();
        for (int line = 0; line < SIDE; line++) {
            followUnderRoofs(columns, line * SIDE, 1, overflown);
            followUnderRoofs(columns, line * SIDE + SIDE - 1, -1, overflown);
            followUnderRoofs(columns, line, SIDE, overflown);
            followUnderRoofs(columns, (SIDE - 1) * SIDE + line, -SIDE, overflown);
        }
        for (int i = 0; i < heights.length; i++) {
            boolean found = !Double.isNaN(heights[i]);
            floats.put(4 * i, found ? (float) columns.toWorld(heights[i]) : 0);
            floats.put(4 * i + 1, i % SIDE < SIDE - 1 ? slope(i, i + 1) : 0);
            floats.put(4 * i + 2, i / SIDE < SIDE - 1 ? slope(i, i + SIDE) : 0);
            floats.put(4 * i + 3, found ? 1 : 0);
        }
    }

    /** Walks along a line, and keeps to the ground where it goes on under something that the viewer is far above. */
    private void followUnderRoofs(ColumnSurfaces columns, int start, int stride, double overflown) {
        for (int at = start + stride, i = 1; i < SIDE; i++, at += stride) {
            double walked = heights[at - stride];
            if (heights[at] < overflown && heights[at] > walked + STEEPEST) {
                double under = columns.atOrBelow(firstX + at % SIDE, walked + STEEPEST, firstZ + at / SIDE);
                heights[at] = under >= walked - STEEPEST ? under : heights[at];
            }
        }
    }

    private float slope(int from, int to) {
        double rise = heights[to] - heights[from];
        return Math.abs(rise) <= STEEPEST ? (float) rise : 0;
    }
}
