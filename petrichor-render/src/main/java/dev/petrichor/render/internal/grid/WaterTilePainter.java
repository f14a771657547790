package dev.petrichor.render.internal.grid;

import static dev.petrichor.render.internal.grid.GridLayout.STORES;
import static dev.petrichor.render.internal.grid.GridLayout.TILE_WIDTH;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SPLIT;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_TILE_NODES;

import dev.petrichor.internal.Curves;
import dev.petrichor.surface.LatticeReader;

/** Fills a tile from the lattice. Only those of its cells that are split need more than their corners. */
final class WaterTilePainter {
    private static final int CORNERS = WATER_SPLIT + 1;

    private final LatticeReader lattice;
    private final double[] ticks = new double[2 * STORES];
    private final double[] stores = new double[2 * STORES];
    private final double[] corners = new double[CORNERS * CORNERS * STORES];

    WaterTilePainter(LatticeReader lattice) {
        this.lattice = lattice;
    }

    void paint(WaterTile tile, boolean alsoHigh) {
        tile.shown = true;
        tile.upToDate = true;
        tile.bare = true;
        tile.hasWinter = false;
        tile.phase = lattice.tickPhase();
        tile.fastest = 0;
        paintSide(tile, false, !alsoHigh);
        if (alsoHigh) {
            paintSide(tile, true, true);
        }
    }

    private void paintSide(WaterTile tile, boolean high, boolean fillsUpperHalf) {
        int side = tile.side / WATER_SPLIT;
        for (int i = 0; i < CORNERS * CORNERS; i++) {
            read(tile, tile.x + (long) (i % CORNERS) * side, tile.z + (long) (i / CORNERS) * side, side, high);
            System.arraycopy(stores, 0, corners, i * STORES, STORES);
        }
        for (int cell = 0; cell < WATER_SPLIT * WATER_SPLIT; cell++) {
            paintCell(tile, cell % WATER_SPLIT, cell / WATER_SPLIT, high, fillsUpperHalf);
        }
    }

    /** A cell leaves its far borders to the next, if there is one. */
    private void paintCell(WaterTile tile, int column, int row, boolean high, boolean fillsUpperHalf) {
        int side = tile.side / WATER_SPLIT;
        long spacing = side / WATER_SPLIT;
        long x = tile.x + (long) column * side;
        long z = tile.z + (long) row * side;
        boolean split = lattice.hasSplitCells(x, z, side, side);
        for (int j = 0; j < (row == WATER_SPLIT - 1 ? CORNERS : WATER_SPLIT); j++) {
            for (int i = 0; i < (column == WATER_SPLIT - 1 ? CORNERS : WATER_SPLIT); i++) {
                if (split) {
                    read(tile, x + i * spacing, z + j * spacing, (int) spacing, high);
                } else {
                    interpolate(row * CORNERS + column, i / (double) WATER_SPLIT, j / (double) WATER_SPLIT);
                }
                int at = (row * WATER_SPLIT + j) * TILE_WIDTH + column * WATER_SPLIT + i;
                long texel = GridLayout.texels(stores, 0, 0);
                if (!high) {
                    put(tile, at, texel);
                }
                if (fillsUpperHalf) {
                    put(tile, at + WATER_TILE_NODES, texel);
                }
            }
        }
    }

    private void read(WaterTile tile, long x, long z, int spacing, boolean high) {
        tile.upToDate &= GridLayout.read(lattice, x, z, spacing, high, ticks, 0);
        for (int i = 0; i < STORES; i++) {
            stores[i] = Curves.lerp(ticks[i], ticks[STORES + i], tile.phase);
            tile.fastest = Math.max(tile.fastest, Math.abs(ticks[STORES + i] - ticks[i]));
        }
    }

    private void interpolate(int corner, double across, double down) {
        for (int i = 0; i < STORES; i++) {
            int near = corner * STORES + i;
            int far = near + CORNERS * STORES;
            stores[i] = Curves.bilinear(
                    corners[near], corners[near + STORES], corners[far], corners[far + STORES], across, down);
        }
    }

    private static void put(WaterTile tile, int at, long texels) {
        int winter = GridLayout.winterOf(texels);
        tile.sent &= tile.texels[at] == (int) texels && tile.texels[at + TILE_WIDTH / 2] == winter;
        tile.bare &= !GridLayout.showsAnything(texels);
        tile.hasWinter |= winter != 0;
        tile.texels[at] = (int) texels;
        tile.texels[at + TILE_WIDTH / 2] = winter;
    }
}
