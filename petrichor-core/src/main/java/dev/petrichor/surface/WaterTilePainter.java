package dev.petrichor.surface;

import static dev.petrichor.surface.WaterLattice.SPLIT;
import static dev.petrichor.surface.internal.WaterTile.NODES;

import dev.petrichor.surface.internal.WaterTile;
import java.util.Arrays;

/** Fills a tile from the lattice. A tile is four cells wide, and only those that are split need more than their corners. */
final class WaterTilePainter {
    private static final int CORNERS = SPLIT + 1;

    private final WaterLattice lattice;
    private final WaterReading reading = new WaterReading();
    private final WaterReading[] corners = new WaterReading[CORNERS * CORNERS];
    private final int[] below = new int[NODES * NODES];
    private final int[] above = new int[NODES * NODES];

    WaterTilePainter(WaterLattice lattice) {
        this.lattice = lattice;
        Arrays.setAll(corners, i -> new WaterReading());
    }

    /** Returns whether the tile holds any water. */
    boolean paint(WaterTile tile, boolean alsoHigh) {
        paintSide(tile, false, below);
        if (alsoHigh) {
            paintSide(tile, true, above);
        }
        int any = 0;
        boolean differs = false;
        for (int i = 0; i < below.length; i++) {
            int high = alsoHigh ? above[i] : below[i];
            differs |= tile.put(i % NODES, i / NODES, below[i], high);
            any |= below[i] | high;
        }
        tile.version += differs ? 1 : 0;
        tile.shown = true;
        return any != 0;
    }

    private void paintSide(WaterTile tile, boolean high, int[] out) {
        int side = tile.side / SPLIT;
        for (int i = 0; i < corners.length; i++) {
            lattice.drawn(
                    tile.x + (long) (i % CORNERS) * side, tile.z + (long) (i / CORNERS) * side, side, high, corners[i]);
        }
        for (int cell = 0; cell < SPLIT * SPLIT; cell++) {
            paintCell(tile, cell % SPLIT, cell / SPLIT, high, out);
        }
    }

    /** A cell leaves its far borders to the next, if there is one. */
    private void paintCell(WaterTile tile, int column, int row, boolean high, int[] out) {
        int side = tile.side / SPLIT;
        long spacing = side / SPLIT;
        long x = tile.x + (long) column * side;
        long z = tile.z + (long) row * side;
        boolean split = lattice.isSplit(x, z, side);
        for (int j = 0; j < (row == SPLIT - 1 ? CORNERS : SPLIT); j++) {
            for (int i = 0; i < (column == SPLIT - 1 ? CORNERS : SPLIT); i++) {
                if (split) {
                    lattice.drawn(x + i * spacing, z + j * spacing, (int) spacing, high, reading);
                } else {
                    interpolate(row * CORNERS + column, i / (double) SPLIT, j / (double) SPLIT);
                }
                out[(row * SPLIT + j) * NODES + column * SPLIT + i] = WaterReading.packed(reading, reading, 0);
            }
        }
    }

    private void interpolate(int corner, double across, double down) {
        reading.clear();
        reading.add(corners[corner], corners[corner + 1], across, 1 - down);
        reading.add(corners[corner + CORNERS], corners[corner + CORNERS + 1], across, down);
    }
}
