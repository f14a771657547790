package dev.petrichor.render.internal.grid;

import static dev.petrichor.render.internal.grid.GridLayout.STORES;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_FAR_STRIDE;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SIDE;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SPACING;

import dev.petrichor.surface.LatticeReader;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The water at the nodes of the grid and then of the far grid, on each side of the snow line. They are replayed from the
 * viewer outward, a few at a time, and one that is still waiting shows its neighbour on the viewer's side.
 */
final class GridNodes {
    private static final int PAGE = WATER_SIDE * WATER_SIDE;
    private static final int HALF = WATER_SIDE / 2 - 1;

    static final int COUNT = 2 * PAGE;

    /** The nodes of one grid, nearest to the viewer first. */
    static final int[] OUTWARD = IntStream.range(0, PAGE)
            .boxed()
            .sorted(Comparator.comparingInt(i -> offCentre(i % WATER_SIDE) + offCentre(i / WATER_SIDE)))
            .mapToInt(i -> i)
            .toArray();

    /** The stores at the last tick and at the next. */
    private static final int VALUES = 2 * STORES;

    /** The corners of the viewer's own cell, which never wait. */
    private static final int MIDDLE_NODES = 4;

    /** Metres from the viewer within which a shader never reads the far grid. */
    private static final double NEAR_REACH = 11 * WATER_SPACING;

    private final LatticeReader lattice;
    private final double[] below = new double[COUNT * VALUES];
    private final double[] above = new double[COUNT * VALUES];
    private boolean far;
    private boolean high;
    private boolean current;
    private boolean waiting;
    private boolean bare;

    GridNodes(LatticeReader lattice) {
        this.lattice = lattice;
    }

    void beginFrame(double reach) {
        current &= !waiting && far == reach > NEAR_REACH;
        far = reach > NEAR_REACH;
    }

    void invalidate() {
        current = false;
    }

    void refresh(int firstColumn, int firstRow, boolean alsoHigh) {
        if (current) {
            return;
        }
        high = alsoHigh;
        waiting = false;
        bare = true;
        for (int rank = 0; rank < PAGE; rank++) {
            int i = OUTWARD[rank];
            if (!read(i, firstColumn + i % WATER_SIDE, firstRow + i / WATER_SIDE, rank < MIDDLE_NODES)) {
                copy(inward(i), i);
            }
        }
        int farColumn = Math.floorDiv(firstColumn + HALF, WATER_FAR_STRIDE) - HALF;
        int farRow = Math.floorDiv(firstRow + HALF, WATER_FAR_STRIDE) - HALF;
        for (int i : OUTWARD) {
            int column = (farColumn + i % WATER_SIDE) * WATER_FAR_STRIDE;
            int row = (farRow + i / WATER_SIDE) * WATER_FAR_STRIDE;
            if (!far || !read(PAGE + i, column, row, false)) {
                copy(nearest(row - firstRow) * WATER_SIDE + nearest(column - firstColumn), PAGE + i);
            }
        }
        current = true;
    }

    boolean isBare() {
        return bare;
    }

    long texelsBelow(int node, double tickPhase) {
        return GridLayout.texels(below, node * VALUES, tickPhase);
    }

    /** Takes the node's texels below the snow line, which stand in where nothing is that high. */
    long texelsAbove(int node, double tickPhase, long texelsBelow) {
        return high ? GridLayout.texels(above, node * VALUES, tickPhase) : texelsBelow;
    }

    /** Returns false if the node has to wait. */
    private boolean read(int node, int column, int row, boolean urgent) {
        long x = (long) column * WATER_SPACING;
        long z = (long) row * WATER_SPACING;
        if (!lattice.canAfford(x, z, high)) {
            waiting = true;
            if (!urgent) {
                return false;
            }
        }
        readSide(x, z, false, below, node * VALUES);
        if (high) {
            readSide(x, z, true, above, node * VALUES);
        }
        return true;
    }

    private void readSide(long x, long z, boolean aboveSnowLine, double[] out, int at) {
        GridLayout.read(lattice, x, z, WATER_SPACING, aboveSnowLine, out, at);
        for (int i = 0; i < VALUES && bare; i++) {
            bare = out[at + i] == 0 || i % STORES >= GridLayout.SHOWN_STORES;
        }
    }

    private void copy(int from, int to) {
        System.arraycopy(below, from * VALUES, below, to * VALUES, VALUES);
        System.arraycopy(above, from * VALUES, above, to * VALUES, VALUES);
    }

    private static int offCentre(int index) {
        return Math.abs(2 * index - (WATER_SIDE - 1));
    }

    private static int inward(int index) {
        int column = index % WATER_SIDE;
        int row = index / WATER_SIDE;
        return offCentre(column) > offCentre(row)
                ? index + (column > HALF ? -1 : 1)
                : index + (row > HALF ? -WATER_SIDE : WATER_SIDE);
    }

    private static int nearest(int index) {
        return Math.max(0, Math.min(WATER_SIDE - 1, index));
    }
}
