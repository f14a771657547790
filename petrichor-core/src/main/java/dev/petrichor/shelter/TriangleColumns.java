package dev.petrichor.shelter;

import dev.petrichor.mesh.TriangleMesh;

/**
 * Finds each vertical column that a triangle touches, and the heights between which it does.
 *
 * <p>A box meets a triangle exactly when it meets the triangle's plane and its outline seen along each axis (Schwarz
 * and Seidel, "Fast Parallel Surface and Solid Voxelization on GPUs", 2010). Within one column each of those tests is
 * a range of heights, so the answer is where the ranges overlap, and no polygon is ever clipped.
 */
final class TriangleColumns {
    /** Cells count as this much larger on every side, so that rounding cannot open a crack between triangles. */
    static final double TOUCH = 1e-3;

    // On anything steeper, the plane's height at a column's centre says nothing of where a drop lands.
    private static final double STEEPEST_FLOOR = 4;

    /** Receives the columns. */
    interface Sink {
        /** The triangle spans {@code low} to {@code high} here, and a drop down the middle lands at {@code top}. */
        void column(int x, int z, double low, double high, double top);
    }

    private final double[] x = new double[3];
    private final double[] y = new double[3];
    private final double[] z = new double[3];
    private final TriangleProfile heightByX = new TriangleProfile();
    private final TriangleProfile heightByZ = new TriangleProfile();
    private final TriangleProfile xByZ = new TriangleProfile();
    private double[] lowAtX = new double[SolidTile.SIDE];
    private double[] highAtX = new double[SolidTile.SIDE];
    private double normalX;
    private double normalY;
    private double normalZ;

    /** Takes a triangle into grid coordinates. */
    void load(TriangleMesh mesh, int triangle, double voxelsPerUnit) {
        float[] positions = mesh.positions();
        int[] indices = mesh.indices();
        for (int corner = 0; corner < 3; corner++) {
            int at = 3 * indices[3 * triangle + corner];
            x[corner] = VoxelSpace.toGrid(positions[at], voxelsPerUnit);
            y[corner] = VoxelSpace.toGrid(positions[at + 1], voxelsPerUnit);
            z[corner] = VoxelSpace.toGrid(positions[at + 2], voxelsPerUnit);
        }
    }

    /** Makes each tile count as one column. Heights stay in voxels. */
    void shrinkToTiles() {
        for (int corner = 0; corner < 3; corner++) {
            x[corner] *= 1.0 / SolidTile.SIDE;
            z[corner] *= 1.0 / SolidTile.SIDE;
        }
    }

    double area() {
        findNormal();
        return Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ) / 2;
    }

    /** Reports the touched columns within the limits, whose ends are included. */
    void scan(int limitMinX, int limitMinZ, int limitMaxX, int limitMaxZ, Sink sink) {
        int minX = VoxelSpace.index(least(x) - TOUCH);
        int maxX = VoxelSpace.index(most(x) + TOUCH);
        int minZ = VoxelSpace.index(least(z) - TOUCH);
        int maxZ = VoxelSpace.index(most(z) + TOUCH);
        boolean inOneColumn = minX == maxX && minZ == maxZ;
        minX = Math.max(minX, limitMinX);
        maxX = Math.min(maxX, limitMaxX);
        minZ = Math.max(minZ, limitMinZ);
        maxZ = Math.min(maxZ, limitMaxZ);
        if (minX > maxX || minZ > maxZ) {
            return;
        }
        if (inOneColumn) {
            sink.column(minX, minZ, least(y), most(y), most(y));
        } else {
            cutAlongX(minX, maxX);
            scanRows(minX, minZ, maxX, maxZ, sink);
        }
    }

    private void cutAlongX(int minX, int maxX) {
        if (lowAtX.length <= maxX - minX) {
            lowAtX = new double[maxX - minX + 1];
            highAtX = new double[maxX - minX + 1];
        }
        heightByX.set(x, y);
        for (int column = minX; column <= maxX; column++) {
            heightByX.cut(column - TOUCH, column + 1 + TOUCH);
            lowAtX[column - minX] = heightByX.low;
            highAtX[column - minX] = heightByX.high;
        }
    }

    private void scanRows(int minX, int minZ, int maxX, int maxZ, Sink sink) {
        heightByZ.set(z, y);
        xByZ.set(z, x);
        findNormal();
        // An upright plane has no height of its own, and the three outlines settle everything.
        boolean upright = Math.abs(normalY) <= 1e-7 * (Math.abs(normalX) + Math.abs(normalZ));
        double slopeX = upright ? 0 : -normalX / normalY;
        double slopeZ = upright ? 0 : -normalZ / normalY;
        double steepness = upright ? Double.POSITIVE_INFINITY : Math.abs(slopeX) + Math.abs(slopeZ);
        double spread = (0.5 + TOUCH) * steepness;
        boolean floor = steepness <= STEEPEST_FLOOR;

        for (int row = minZ; row <= maxZ; row++) {
            xByZ.cut(row - TOUCH, row + 1 + TOUCH);
            heightByZ.cut(row - TOUCH, row + 1 + TOUCH);
            int last = Math.min(maxX, VoxelSpace.index(xByZ.high + TOUCH));
            double rowHeight = y[0] + slopeZ * (row + 0.5 - z[0]) + slopeX * (0.5 - x[0]);
            for (int column = Math.max(minX, VoxelSpace.index(xByZ.low - TOUCH)); column <= last; column++) {
                double centre = rowHeight + slopeX * column;
                double low = larger(larger(heightByZ.low, lowAtX[column - minX]), centre - spread);
                double high = smaller(smaller(heightByZ.high, highAtX[column - minX]), centre + spread);
                sink.column(column, row, low, high, floor ? smaller(centre, high) : high);
            }
        }
    }

    private void findNormal() {
        normalX = (y[1] - y[0]) * (z[2] - z[0]) - (z[1] - z[0]) * (y[2] - y[0]);
        normalY = (z[1] - z[0]) * (x[2] - x[0]) - (x[1] - x[0]) * (z[2] - z[0]);
        normalZ = (x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0]);
    }

    private static double least(double[] three) {
        return smaller(smaller(three[0], three[1]), three[2]);
    }

    private static double most(double[] three) {
        return larger(larger(three[0], three[1]), three[2]);
    }

    // Math.min and Math.max pay for NaN and negative zero, which cannot matter here.
    private static double smaller(double a, double b) {
        return a < b ? a : b;
    }

    private static double larger(double a, double b) {
        return a > b ? a : b;
    }
}
