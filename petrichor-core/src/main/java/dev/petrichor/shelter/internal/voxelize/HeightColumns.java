package dev.petrichor.shelter.internal.voxelize;

import dev.petrichor.internal.Curves;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;

/**
 * Finds the heights between which a height grid crosses each vertical column, straight from its samples. The voxels are
 * those that its triangles would give, but a tile's bin holds one entry for the grid in place of thousands.
 */
final class HeightColumns {
    private static final double TOUCH = VoxelSpace.TOUCH;

    /** Receives the columns. */
    interface Sink {
        /** The grid spans {@code low} to {@code high} here, and a drop down the middle lands at {@code top}. */
        void column(int x, int z, double low, double high, double top);
    }

    private final HeightGrid grid;
    private final double voxelsPerUnit;
    private final double originX;
    private final double originZ;
    private final double cellsPerColumnX;
    private final double cellsPerColumnZ;
    private double low;
    private double high;

    /** A column is {@code side} voxels wide: 1, or a whole tile. Heights are always in voxels. */
    HeightColumns(HeightGrid grid, double voxelsPerUnit, int side) {
        this.grid = grid;
        this.voxelsPerUnit = voxelsPerUnit;
        Bounds box = grid.bounds();
        originX = VoxelSpace.toGrid(box.minX(), voxelsPerUnit) / side;
        originZ = VoxelSpace.toGrid(box.minZ(), voxelsPerUnit) / side;
        cellsPerColumnX = (grid.columns() - 1.0) * side / (((double) box.maxX() - box.minX()) * voxelsPerUnit);
        cellsPerColumnZ = (grid.rows() - 1.0) * side / (((double) box.maxZ() - box.minZ()) * voxelsPerUnit);
    }

    /** Returns the surface's area in square units. */
    static double area(HeightGrid grid) {
        double stepX = ((double) grid.bounds().maxX() - grid.bounds().minX()) / (grid.columns() - 1);
        double stepZ = ((double) grid.bounds().maxZ() - grid.bounds().minZ()) / (grid.rows() - 1);
        double sum = 0;
        for (int row = 1; row < grid.rows(); row++) {
            for (int column = 1; column < grid.columns(); column++) {
                double slopeX = (grid.height(column, row) - grid.height(column - 1, row)) / stepX;
                double slopeZ = (grid.height(column, row) - grid.height(column, row - 1)) / stepZ;
                sum += Math.sqrt(1 + slopeX * slopeX + slopeZ * slopeZ);
            }
        }
        return sum * stepX * stepZ;
    }

    /** Reports the touched columns within the limits. */
    void scan(VoxelBox limits, Sink sink) {
        int across = grid.columns() - 1;
        int down = grid.rows() - 1;
        int lastX = Math.min(limits.maxX(), VoxelSpace.index(originX + across / cellsPerColumnX + TOUCH));
        int lastZ = Math.min(limits.maxZ(), VoxelSpace.index(originZ + down / cellsPerColumnZ + TOUCH));
        for (int z = Math.max(limits.minZ(), VoxelSpace.index(originZ - TOUCH)); z <= lastZ; z++) {
            for (int x = Math.max(limits.minX(), VoxelSpace.index(originX - TOUCH)); x <= lastX; x++) {
                measure(cellX(x + 0.5), cellZ(z + 0.5), cellX(x + 0.5), cellZ(z + 0.5));
                double centre = high;
                measure(cellX(x - TOUCH), cellZ(z - TOUCH), cellX(x + 1 + TOUCH), cellZ(z + 1 + TOUCH));
                sink.column(x, z, inVoxels(low), inVoxels(high), inVoxels(centre));
            }
        }
    }

    private double inVoxels(double height) {
        return VoxelSpace.toGrid(height, voxelsPerUnit);
    }

    private double cellX(double column) {
        return Math.max(0, Math.min(grid.columns() - 1, (column - originX) * cellsPerColumnX));
    }

    private double cellZ(double column) {
        return Math.max(0, Math.min(grid.rows() - 1, (column - originZ) * cellsPerColumnZ));
    }

    /** Finds the lowest and highest points over a rectangle that is given in cells. */
    private void measure(double left, double top, double right, double bottom) {
        low = Double.POSITIVE_INFINITY;
        high = Double.NEGATIVE_INFINITY;
        int lastColumn = Math.min(grid.columns() - 2, (int) right);
        int lastRow = Math.min(grid.rows() - 2, (int) bottom);
        for (int row = Math.min(lastRow, (int) top); row <= lastRow; row++) {
            for (int column = Math.min(lastColumn, (int) left); column <= lastColumn; column++) {
                measureCell(
                        column,
                        row,
                        Curves.clamp(left - column),
                        Curves.clamp(top - row),
                        Curves.clamp(right - column),
                        Curves.clamp(bottom - row));
            }
        }
    }

    /** The extremes lie at the rectangle's corners, or where the cell's diagonal leaves it. */
    private void measureCell(int column, int row, double left, double top, double right, double bottom) {
        double a = grid.height(column, row);
        double b = grid.height(column + 1, row);
        double c = grid.height(column, row + 1);
        double d = grid.height(column + 1, row + 1);
        include(Curves.overTriangles(a, b, c, d, left, top));
        include(Curves.overTriangles(a, b, c, d, right, top));
        include(Curves.overTriangles(a, b, c, d, left, bottom));
        include(Curves.overTriangles(a, b, c, d, right, bottom));
        double from = Math.max(left, top);
        double to = Math.min(right, bottom);
        if (from <= to) {
            include(Curves.lerp(a, d, from));
            include(Curves.lerp(a, d, to));
        }
    }

    private void include(double height) {
        low = height < low ? height : low;
        high = height > high ? height : high;
    }
}
