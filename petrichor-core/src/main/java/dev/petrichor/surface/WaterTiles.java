package dev.petrichor.surface;

import static dev.petrichor.surface.WaterLattice.COARSEST;
import static dev.petrichor.surface.WaterLattice.SPLIT;

import dev.petrichor.surface.internal.WaterTile;
import java.util.Arrays;

/**
 * The split cells of the lattice that a picture shows, as tiles that are fixed in the world: wide ones of 64 m, and narrow
 * ones of 16 m where nodes are a metre apart. The nearest are taken, and a few of them are drawn again in each frame.
 */
final class WaterTiles {
    private static final int NARROW = COARSEST / SPLIT;
    private static final int MOST_WIDE = 96;
    private static final int MOST_NARROW = WaterTile.MOST - MOST_WIDE;

    /** Enough to draw every tile once in a standard tick, at 60 frames a second. */
    private static final int DRAWN_PER_FRAME = 6;

    /** A change for which a tile is drawn again within a tick. */
    private static final double VISIBLE = 2 / 255.0;

    final WaterTile[] tiles = new WaterTile[WaterTile.MOST];

    private final WaterLattice lattice;
    private final WaterTilePainter painter;
    private final State[] states = new State[WaterTile.MOST];

    // The tiles that should be shown.
    private final long[] wantedX = new long[WaterTile.MOST];
    private final long[] wantedZ = new long[WaterTile.MOST];
    private final int[] wantedSide = new int[WaterTile.MOST];
    private int wanted;

    private int drawsLeft = Integer.MAX_VALUE;
    private boolean complete = true;
    private int next;

    /** What a tile's texels were drawn from. */
    private static final class State {
        boolean wanted;
        boolean upToDate;
        double fastest;
        boolean bare;
        double phase;
    }

    WaterTiles(WaterLattice lattice) {
        this.lattice = lattice;
        painter = new WaterTilePainter(lattice);
        Arrays.setAll(tiles, i -> new WaterTile());
        Arrays.setAll(states, i -> new State());
    }

    /** Starts a frame. One that may wait for all replays gets every tile. */
    void beginFrame(boolean mayWait) {
        complete = mayWait;
        drawsLeft = complete ? Integer.MAX_VALUE : DRAWN_PER_FRAME;
    }

    /** Chooses the tiles anew. The grid's cells are given from the viewer outward. */
    void choose(int firstColumn, int firstRow, int[] outward) {
        int side = RegionalWater.SIDE;
        wanted = 0;
        int wide = 0;
        for (int i = 0; i < outward.length && wide < MOST_WIDE; i++) {
            int column = outward[i] % side;
            int row = outward[i] / side;
            long x = (long) (firstColumn + column) * COARSEST;
            long z = (long) (firstRow + row) * COARSEST;
            // A shader takes the outermost cells for all that lies beyond the grid.
            boolean inside = Math.min(column, row) > 0 && Math.max(column, row) < side - 1;
            if (inside && lattice.hasSplitCells(x, z, COARSEST, COARSEST)) {
                want(x, z, COARSEST);
                wide++;
                for (int part = 0; part < SPLIT * SPLIT && wanted - wide < MOST_NARROW; part++) {
                    long partX = x + (long) (part % SPLIT) * NARROW;
                    long partZ = z + (long) (part / SPLIT) * NARROW;
                    if (lattice.hasSplitCells(partX, partZ, NARROW, SPLIT)) {
                        want(partX, partZ, NARROW);
                    }
                }
            }
        }
        assign();
    }

    /** Draws the tiles that have waited longest. */
    void draw(boolean alsoHigh) {
        int first = next;
        for (int i = 0; i < tiles.length && wanted > 0 && drawsLeft > 0; i++) {
            int slot = (first + i) % tiles.length;
            State state = states[slot];
            double change = state.fastest * Math.abs(lattice.phase - state.phase);
            if (state.wanted && (!state.upToDate || change > (complete ? 0 : VISIBLE))) {
                draw(tiles[slot], state, alsoHigh);
                drawsLeft--;
                next = slot + 1;
            }
        }
    }

    boolean isBare() {
        for (int slot = 0; slot < tiles.length; slot++) {
            if (tiles[slot].shown && !states[slot].bare) {
                return false;
            }
        }
        return true;
    }

    private void want(long x, long z, int side) {
        wantedX[wanted] = x;
        wantedZ[wanted] = z;
        wantedSide[wanted++] = side;
    }

    /** A tile that stays keeps its slot, and with it its texels until they are drawn again. */
    private void assign() {
        for (int slot = 0; slot < tiles.length; slot++) {
            WaterTile tile = tiles[slot];
            int found = 0;
            while (found < wanted
                    && !(tile.side == wantedSide[found] && tile.x == wantedX[found] && tile.z == wantedZ[found])) {
                found++;
            }
            states[slot].wanted = found < wanted;
            states[slot].upToDate = false;
            if (found < wanted) {
                wantedSide[found] = -1;
            } else {
                tile.shown = false;
            }
        }
        int free = 0;
        for (int i = 0; i < wanted; i++) {
            if (wantedSide[i] > 0) {
                while (states[free].wanted) {
                    free++;
                }
                states[free].wanted = true;
                tiles[free].x = wantedX[i];
                tiles[free].z = wantedZ[i];
                tiles[free].side = wantedSide[i];
            }
        }
    }

    private void draw(WaterTile tile, State state, boolean alsoHigh) {
        lattice.waiting = false;
        lattice.fastest = 0;
        state.bare = !painter.paint(tile, alsoHigh);
        state.upToDate = !lattice.waiting;
        state.fastest = lattice.fastest;
        state.phase = lattice.phase;
    }
}
