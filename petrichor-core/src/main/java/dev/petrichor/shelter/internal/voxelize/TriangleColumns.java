package dev.petrichor.shelter.internal.voxelize;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;

/**
 * Finds each vertical column that a triangle touches, and the heights between which it does.
 *
 * <p>A box meets a triangle exactly when it meets the triangle's plane and its outline seen along each axis (Schwarz
 * and Seidel, "Fast Parallel Surface and Solid Voxelization on GPUs", 2010). Within one column each of those tests is
 * a range of heights, so the answer is where the ranges overlap, and no polygon is ever clipped.
 *
 * <p>Call {@link #load}, {@link #clip} and {@link #outline}; then {@link #nextRow} for each row. Heights need {@link
 * #slope} too. The caller owns the loops, so that the compiler fits each to its one use.
 */
final class TriangleColumns {

    /** The numbers of one triangle: x, y and z of each corner. */
    static final int NUMBERS = 9;

    // On anything steeper, the plane's height at a column's centre says nothing of where a drop lands.
    private static final double STEEPEST_FLOOR = 4;

    double leastY;
    double mostY;

    /** The columns of the triangle's box, and those of the row last cut. Both ends are included. */
    int minX;

    int maxX;
    int minZ;
    int maxZ;
    int firstInRow;
    int lastInRow;

    private final double[] x = new double[3];
    private final double[] y = new double[3];
    private final double[] z = new double[3];
    private final TriangleProfile heightByX = new TriangleProfile();
    private final TriangleProfile heightByZ = new TriangleProfile();
    private final TriangleProfile xByZ = new TriangleProfile();

    private double[] lowAtX = new double[SolidTile.SIDE];
    private double[] highAtX = new double[SolidTile.SIDE];
    private double leastX;
    private double mostX;
    // Whether it lies within one cell along that axis, before any clipping. Most walls and small triangles do.
    private boolean thinInX;
    private boolean thinInZ;
    private double slopeX;
    private double slopeZ;
    private double spread;
    private double overCentre;
    private double firstRow;
    private double slab;
    private double rowLow;
    private double rowHigh;
    private double rowHeight;

    /** Returns the first cell that something which begins here touches. The cast stops at the ends of an int. */
    static int firstCell(double start) {
        return (int) Math.floor(start - VoxelSpace.TOUCH);
    }

    static int lastCell(double end) {
        return (int) Math.floor(end + VoxelSpace.TOUCH);
    }

    /**
     * Copies a triangle's corners into an array of {@link #NUMBERS} for each, in grid coordinates. Heights are in voxels.
     *
     * @param perVoxel the columns across a voxel: 1, or less where a column is a whole tile
     */
    static void fetch(TriangleMesh mesh, int triangle, double voxelsPerUnit, double perVoxel, double[] into, int at) {
        float[] positions = mesh.positions();
        int[] indices = mesh.indices();
        for (int corner = 0; corner < 3; corner++) {
            int from = 3 * indices[3 * triangle + corner];
            into[at + 3 * corner] = VoxelSpace.toGrid(positions[from], voxelsPerUnit) * perVoxel;
            into[at + 3 * corner + 1] = VoxelSpace.toGrid(positions[from + 1], voxelsPerUnit);
            into[at + 3 * corner + 2] = VoxelSpace.toGrid(positions[from + 2], voxelsPerUnit) * perVoxel;
        }
    }

    /** Takes a triangle that was {@link #fetch fetched}. */
    void load(double[] fetched, int at) {
        set(x, fetched, at);
        set(y, fetched, at + 1);
        set(z, fetched, at + 2);
        leastX = least(fetched, at);
        mostX = most(fetched, at);
        leastY = least(fetched, at + 1);
        mostY = most(fetched, at + 1);
        minX = firstCell(leastX);
        maxX = lastCell(mostX);
        minZ = firstCell(least(fetched, at + 2));
        maxZ = lastCell(most(fetched, at + 2));
        thinInX = minX == maxX;
        thinInZ = minZ == maxZ;
    }

    private static double least(double[] fetched, int at) {
        return Math.min(Math.min(fetched[at], fetched[at + 3]), fetched[at + 6]);
    }

    private static double most(double[] fetched, int at) {
        return Math.max(Math.max(fetched[at], fetched[at + 3]), fetched[at + 6]);
    }

    private static void set(double[] corners, double[] fetched, int at) {
        corners[0] = fetched[at];
        corners[1] = fetched[at + 3];
        corners[2] = fetched[at + 6];
    }

    boolean isInOneColumn() {
        return thinInX && thinInZ;
    }

    /** Returns whether it lies within one row of columns, along either axis. */
    boolean isInOneLine() {
        return thinInX || thinInZ;
    }

    /** Keeps the columns within limits, and returns whether there are any. */
    boolean clip(VoxelBox limits) {
        minX = Math.max(minX, limits.minX());
        maxX = Math.min(maxX, limits.maxX());
        minZ = Math.max(minZ, limits.minZ());
        maxZ = Math.min(maxZ, limits.maxZ());
        return minX <= maxX && minZ <= maxZ;
    }

    /** Readies the outline from above. */
    void outline() {
        firstRow = minZ;
        slab = -1;
        if (isInOneLine()) {
            xByZ.setWhole(leastX, mostX);
        } else {
            xByZ.set(z, x, leastX, mostX, minZ);
        }
    }

    /** Readies the outlines from the sides, and the plane. */
    void slope() {
        if (lowAtX.length <= maxX - minX) {
            lowAtX = new double[maxX - minX + 1];
            highAtX = new double[maxX - minX + 1];
        }
        if (thinInX) {
            heightByX.setWhole(leastY, mostY);
        } else {
            heightByX.set(x, y, leastY, mostY, minX);
        }
        if (thinInZ) {
            heightByZ.setWhole(leastY, mostY);
        } else {
            heightByZ.set(z, y, leastY, mostY, minZ);
        }
        double normalX = (y[1] - y[0]) * (z[2] - z[0]) - (z[1] - z[0]) * (y[2] - y[0]);
        double normalY = (z[1] - z[0]) * (x[2] - x[0]) - (x[1] - x[0]) * (z[2] - z[0]);
        double normalZ = (x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0]);
        // An upright plane has no height of its own, and the three outlines settle everything.
        boolean upright = Math.abs(normalY) <= 1e-7 * (Math.abs(normalX) + Math.abs(normalZ));
        slopeX = upright ? 0 : -normalX / normalY;
        slopeZ = upright ? 0 : -normalZ / normalY;
        double steepness = upright ? Double.POSITIVE_INFINITY : Math.abs(slopeX) + Math.abs(slopeZ);
        spread = (0.5 + VoxelSpace.TOUCH) * steepness;
        overCentre = steepness <= STEEPEST_FLOOR ? 0 : Double.POSITIVE_INFINITY;
        int index = 0;
        double across = 0;
        do {
            lowAtX[index] = heightByX.low(across);
            highAtX[index] = heightByX.high(across++);
        } while (index++ != maxX - minX);
    }

    /** Goes to the next row, or to the first after {@link #outline}. Returns whether it has any columns. */
    boolean nextRow() {
        slab++;
        firstInRow = Math.max(minX, firstCell(xByZ.low(slab)));
        lastInRow = Math.min(maxX, lastCell(xByZ.high(slab)));
        return firstInRow <= lastInRow;
    }

    /** Readies the heights of the row's columns. */
    void measureRow() {
        rowLow = heightByZ.low(slab);
        rowHigh = heightByZ.high(slab);
        rowHeight = y[0] + slopeZ * (firstRow + slab + 0.5 - z[0]) + slopeX * (0.5 - x[0]);
    }

    /** Returns the plane's height in the middle of a column of the row. */
    double centre(double column) {
        return rowHeight + slopeX * column;
    }

    // Math.min and Math.max do not branch, as a comparison would.
    double low(int column, double centre) {
        return Math.max(Math.max(rowLow, lowAtX[column - minX]), centre - spread);
    }

    double high(int column, double centre) {
        return Math.min(Math.min(rowHigh, highAtX[column - minX]), centre + spread);
    }

    /** Returns where a drop down the middle of a column lands. */
    double top(double centre, double high) {
        return Math.min(centre + overCentre, high);
    }
}
