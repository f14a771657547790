package dev.petrichor.render.internal.survey;

import java.nio.ByteBuffer;

/**
 * How far each place lies under its surroundings. Filling the level's basins would be exact, but a kerbed street is one
 * basin, and the answer would change as the window moved. Curvature is local, is zero on any plane, and finds gutters.
 */
public final class Hollows {
    static final int SIDE = 384;

    private static final double TEXEL_METRES = 0.3;
    // In texels. Each finds dips of about its own size.
    private static final int[] RADII = {2, 5, 11};
    private static final int MARGIN = 11;
    private static final int WIDE = SIDE + 2 * MARGIN;
    private static final int[] AXES = {1, WIDE, WIDE + 1, WIDE - 1};
    // A dip this deep all round is a full hollow. No one pair of samples counts for more than twice that.
    private static final float FULL_METRES = 0.025f;
    // What rises more than a step, and more steeply than this, is another object and not the same ground.
    private static final double STEP_METRES = 0.25;
    private static final double STEEPEST = 0.2;

    /** A byte for each texel, row by row: 128 where the top surface is flat, more in a dip and less on a hump. */
    public final ByteBuffer bytes = ByteBuffer.allocateDirect(SIDE * SIDE);

    // The place of the first texel, and the distance between two.
    public double x;
    public double z;
    public double step;

    private final float[] metres = new float[WIDE * WIDE];
    private final float[] sums = new float[SIDE];

    void find(ColumnSurfaces columns, int centreX, int centreZ) {
        int stride = (int) Math.max(1, Math.round(TEXEL_METRES * columns.voxelsPerMetre()));
        // The same columns from one survey to the next, so that no puddle changes its shape.
        int firstX = (Math.floorDiv(centreX, stride) - SIDE / 2) * stride;
        int firstZ = (Math.floorDiv(centreZ, stride) - SIDE / 2) * stride;
        x = columns.toWorld(firstX + 0.5);
        z = columns.toWorld(firstZ + 0.5);
        step = stride * (double) columns.voxels().voxelSize();
        for (int i = 0; i < metres.length; i++) {
            double top = columns.top(firstX + (i % WIDE - MARGIN) * stride, firstZ + (i / WIDE - MARGIN) * stride);
            metres[i] = (float) (top / columns.voxelsPerMetre());
        }
        for (int row = 0; row < SIDE; row++) {
            for (int radius : RADII) {
                float ledge = (float) (STEP_METRES + STEEPEST * radius * stride / columns.voxelsPerMetre());
                for (int axis : AXES) {
                    addDips((row + MARGIN) * WIDE + MARGIN, radius * axis, ledge);
                }
            }
            for (int column = 0; column < SIDE; column++) {
                float hollow = sums[column] / (RADII.length * AXES.length * FULL_METRES);
                bytes.put(row * SIDE + column, (byte) Math.round(128 + 127 * Math.max(-1, Math.min(1, hollow))));
                sums[column] = 0;
            }
        }
    }

    private void addDips(int rowStart, int apart, float ledge) {
        for (int column = 0; column < SIDE; column++) {
            float before = metres[rowStart + column - apart] - metres[rowStart + column];
            float after = metres[rowStart + column + apart] - metres[rowStart + column];
            if (Math.abs(before) < ledge && Math.abs(after) < ledge) {
                float dip = (before + after) / 2;
                sums[column] +=
                        dip > 2 * FULL_METRES ? 2 * FULL_METRES : dip < -2 * FULL_METRES ? -2 * FULL_METRES : dip;
            }
        }
    }
}
