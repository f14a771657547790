package dev.petrichor.render.internal.grid;

import static dev.petrichor.render.internal.grid.GridLayout.MOST_TILES;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SIDE;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SPACING;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SPLIT;

import dev.petrichor.surface.LatticeReader;
import java.util.Arrays;

/**
 * The split cells of the lattice that a picture shows, as tiles that are fixed in the world: wide ones of 64 m, and narrow
 * ones of 16 m where nodes are a metre apart. The nearest are taken, and a few of them are drawn again in each frame.
 */
final class WaterTiles {
    private static final int NARROW = WATER_SPACING / WATER_SPLIT;
    private static final int MOST_WIDE = 96;
    private static final int MOST_NARROW = MOST_TILES - MOST_WIDE;

    /** Enough to draw every tile once in a standard tick, at 60 frames a second. */
    private static final int DRAWN_PER_FRAME = 6;

    /** A change for which a tile is drawn again within a tick. */
    private static final double VISIBLE = 2 / 255.0;

    final WaterTile[] slots = new WaterTile[MOST_TILES];

    private final LatticeReader lattice;
    private final WaterTilePainter painter;

    // The tiles that should be shown.
    private final long[] wantedX = new long[MOST_TILES];
    private final long[] wantedZ = new long[MOST_TILES];
    private final int[] wantedSide = new int[MOST_TILES];
    private int wanted;

    private int drawsLeft = Integer.MAX_VALUE;
    private boolean complete = true;
    private int next;

    WaterTiles(LatticeReader lattice) {
        this.lattice = lattice;
        painter = new WaterTilePainter(lattice);
        Arrays.setAll(slots, i -> new WaterTile());
    }

    /** Starts a frame. One that may wait for all replays gets every tile. */
    void beginFrame(boolean mayWait) {
        complete = mayWait;
        drawsLeft = complete ? Integer.MAX_VALUE : DRAWN_PER_FRAME;
    }

    /** Chooses the tiles anew, from the viewer outward. */
    void choose(int firstColumn, int firstRow) {
        int[] outward = GridNodes.OUTWARD;
        wanted = 0;
        int wide = 0;
        for (int i = 0; i < outward.length && wide < MOST_WIDE; i++) {
            int column = outward[i] % WATER_SIDE;
            int row = outward[i] / WATER_SIDE;
            long x = (long) (firstColumn + column) * WATER_SPACING;
            long z = (long) (firstRow + row) * WATER_SPACING;
            // A shader takes the outermost cells for all that lies beyond the grid.
            boolean inside = Math.min(column, row) > 0 && Math.max(column, row) < WATER_SIDE - 1;
            if (inside && lattice.hasSplitCells(x, z, WATER_SPACING, WATER_SPACING)) {
                want(x, z, WATER_SPACING);
                wide++;
                for (int part = 0; part < WATER_SPLIT * WATER_SPLIT && wanted - wide < MOST_NARROW; part++) {
                    long partX = x + (long) (part % WATER_SPLIT) * NARROW;
                    long partZ = z + (long) (part / WATER_SPLIT) * NARROW;
                    if (lattice.hasSplitCells(partX, partZ, NARROW, WATER_SPLIT)) {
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
        for (int i = 0; i < slots.length && wanted > 0 && drawsLeft > 0; i++) {
            int slot = (first + i) % slots.length;
            WaterTile tile = slots[slot];
            double change = tile.fastest * Math.abs(lattice.tickPhase() - tile.phase);
            if (tile.wanted && (!tile.upToDate || change > (complete ? 0 : VISIBLE))) {
                painter.paint(tile, alsoHigh);
                drawsLeft--;
                next = slot + 1;
            }
        }
    }

    boolean isBare() {
        for (WaterTile tile : slots) {
            if (tile.shown && !tile.bare) {
                return false;
            }
        }
        return true;
    }

    boolean hasWinter() {
        for (WaterTile tile : slots) {
            if (tile.shown && tile.hasWinter) {
                return true;
            }
        }
        return false;
    }

    private void want(long x, long z, int side) {
        wantedX[wanted] = x;
        wantedZ[wanted] = z;
        wantedSide[wanted++] = side;
    }

    /** A tile that stays keeps its slot, and with it its texels until they are drawn again. */
    private void assign() {
        for (WaterTile tile : slots) {
            int found = 0;
            while (found < wanted
                    && !(tile.side == wantedSide[found] && tile.x == wantedX[found] && tile.z == wantedZ[found])) {
                found++;
            }
            tile.wanted = found < wanted;
            tile.upToDate = false;
            if (found < wanted) {
                wantedSide[found] = -1;
            } else {
                tile.shown = false;
            }
        }
        int free = 0;
        for (int i = 0; i < wanted; i++) {
            if (wantedSide[i] > 0) {
                while (slots[free].wanted) {
                    free++;
                }
                slots[free].wanted = true;
                slots[free].x = wantedX[i];
                slots[free].z = wantedZ[i];
                slots[free].side = wantedSide[i];
            }
        }
    }
}
