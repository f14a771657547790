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

    /** A film then takes steps of 2 in 255 while 32 tiles are changing. */
    private static final int DRAWN_PER_FRAME = 8;

    final WaterTile[] tiles = new WaterTile[WaterTile.MOST];

    private final WaterLattice lattice;
    private final WaterReading reading = new WaterReading();
    private final State[] states = new State[WaterTile.MOST];

    // The tiles that should be shown.
    private final long[] wantedX = new long[WaterTile.MOST];
    private final long[] wantedZ = new long[WaterTile.MOST];
    private final int[] wantedSide = new int[WaterTile.MOST];
    private int wanted;

    private int drawsLeft = Integer.MAX_VALUE;
    private int next;

    /** What a tile's texels were drawn from. */
    private static final class State {
        boolean wanted;
        boolean upToDate;
        boolean changing;
        boolean bare;
        double phase;
    }

    WaterTiles(WaterLattice lattice) {
        this.lattice = lattice;
        Arrays.setAll(tiles, i -> new WaterTile());
        Arrays.setAll(states, i -> new State());
    }

    /** Starts a frame. One that may wait for all replays gets every tile. */
    void beginFrame(boolean complete) {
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
            if (state.wanted && (!state.upToDate || (state.changing && state.phase != lattice.phase))) {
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
        int spacing = tile.side / (WaterTile.NODES - 1);
        lattice.waiting = false;
        lattice.changing = false;
        int any = 0;
        boolean differs = false;
        for (int row = 0; row < WaterTile.NODES; row++) {
            for (int column = 0; column < WaterTile.NODES; column++) {
                long x = tile.x + (long) column * spacing;
                long z = tile.z + (long) row * spacing;
                int below = packed(x, z, spacing, false);
                int above = alsoHigh ? packed(x, z, spacing, true) : below;
                differs |= tile.put(column, row, below, above);
                any |= below | above;
            }
        }
        tile.version += differs ? 1 : 0;
        tile.shown = true;
        state.upToDate = !lattice.waiting;
        state.changing = lattice.changing;
        state.phase = lattice.phase;
        state.bare = any == 0;
    }

    private int packed(long x, long z, int spacing, boolean high) {
        return WaterReading.packed(lattice.drawn(x, z, spacing, high, reading), reading, 0);
    }
}
