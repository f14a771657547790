package dev.petrichor.internal.trace;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.shelter.geometry.TriangleSink;

/** The tree of a grid of heights, which stores no triangle. A leaf is a square of cells, named by its first. */
final class GridTree extends MeshTree {
    private static final int LEAF_SIDE = 4;

    private final Cells cells;

    /** The grid's samples as points. */
    private record Cells(HeightGrid grid, int across, int down, double stepX, double stepZ) {
        float x(int column) {
            return (float) (grid.bounds().minX() + column * stepX);
        }

        float z(int row) {
            return (float) (grid.bounds().minZ() + row * stepZ);
        }

        int endColumn(int leaf) {
            return Math.min(across, leaf % across + LEAF_SIDE);
        }

        float[] boxOf(int leaf) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            for (int row = leaf / across; row <= endRow(leaf); row++) {
                for (int column = leaf % across; column <= endColumn(leaf); column++) {
                    low = Math.min(low, grid.height(column, row));
                    high = Math.max(high, grid.height(column, row));
                }
            }
            return new float[] {x(leaf % across), low, z(leaf / across), x(endColumn(leaf)), high, z(endRow(leaf))};
        }

        int endRow(int leaf) {
            return Math.min(down, leaf / across + LEAF_SIDE);
        }
    }

    private GridTree(TreeNodes nodes, Cells cells) {
        super(nodes);
        this.cells = cells;
    }

    static GridTree build(HeightGrid grid) {
        Bounds box = grid.bounds();
        int across = grid.columns() - 1;
        int down = grid.rows() - 1;
        Cells cells = new Cells(
                grid,
                across,
                down,
                ((double) box.maxX() - box.minX()) / across,
                ((double) box.maxZ() - box.minZ()) / down);
        TreeNodes nodes = new TreeNodes(across / LEAF_SIDE * (down / LEAF_SIDE));
        int side = LEAF_SIDE;
        while (2L * side < Math.max(across, down)) {
            side *= 2;
        }
        fill(nodes, nodes.open(0), cells, 0, 0, side);
        return new GridTree(nodes, cells);
    }

    /** Gives a node the four squares of this side from a cell on, as far as the grid reaches. */
    private static void fill(TreeNodes nodes, int node, Cells cells, int firstColumn, int firstRow, int side) {
        for (int child = 0; child < TreeNodes.CHILDREN; child++) {
            int column = firstColumn + (child & 1) * side;
            int row = firstRow + (child >> 1) * side;
            if (column >= cells.across || row >= cells.down) {
                continue;
            }
            if (side == LEAF_SIDE) {
                nodes.addLeaf(node, row * cells.across + column, cells.boxOf(row * cells.across + column));
            } else {
                int inner = nodes.open(node);
                fill(nodes, inner, cells, column, row, side / 2);
                nodes.close(inner);
            }
        }
    }

    @Override
    double castLeaf(int leaf, Ray ray, double far) {
        double answer = ray.query.nothing();
        HeightGrid grid = cells.grid;
        for (int row = leaf / cells.across; row < cells.endRow(leaf); row++) {
            double back = cells.z(row);
            double depth = cells.z(row + 1) - back;
            for (int column = leaf % cells.across; column < cells.endColumn(leaf); column++) {
                double left = cells.x(column);
                double width = cells.x(column + 1) - left;
                double first = grid.height(column, row);
                double diagonal = grid.height(column + 1, row + 1) - first;
                for (int half = 0; half < 2; half++) {
                    double t = ray.meet(
                            left - ray.x,
                            first - ray.y,
                            back - ray.z,
                            width,
                            diagonal,
                            depth,
                            half * width,
                            grid.height(column + half, row + 1 - half) - first,
                            (1 - half) * depth);
                    answer = t >= 0 && t <= far ? ray.query.combine(answer, ray.query.hit(t, RayQuery.SOLID)) : answer;
                }
            }
        }
        return answer;
    }

    @Override
    void gatherLeaf(int leaf, TriangleSink sink) {
        for (int row = leaf / cells.across; row < cells.endRow(leaf); row++) {
            for (int column = leaf % cells.across; column < cells.endColumn(leaf); column++) {
                corner(sink, 0, column, row);
                corner(sink, 1, column + 1, row + 1);
                for (int half = 0; half < 2; half++) {
                    corner(sink, 2, column + half, row + 1 - half);
                    sink.triangle(RayQuery.SOLID, true);
                }
            }
        }
    }

    private void corner(TriangleSink sink, int corner, int column, int row) {
        sink.corner(corner, cells.x(column), cells.grid.height(column, row), cells.z(row));
    }
}
