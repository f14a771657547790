package dev.petrichor.terrain;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An edit under way, to either heights or weights. It copies each tile before the first write to it. */
final class Transaction {
    private static final int SIDE = Edit.SIDE;

    final Terrain terrain;

    private final boolean sculpts;
    private final boolean hadWeights;
    private final List<TerrainLayer> oldLayers;
    private final int tilesAcross;
    private final int[] @Nullable [] originals;

    // The box of samples that were written since the last announcement.
    private int minColumn = Integer.MAX_VALUE;
    private int minRow = Integer.MAX_VALUE;
    private int maxColumn = -1;
    private int maxRow = -1;

    Transaction(Terrain terrain, boolean sculpts) {
        this.terrain = terrain;
        this.sculpts = sculpts;
        hadWeights = terrain.hasWeights();
        oldLayers = terrain.layers;
        tilesAcross = (terrain.columns + SIDE - 1) >> Edit.SHIFT;
        originals = new int[tilesAcross * ((terrain.rows + SIDE - 1) >> Edit.SHIFT)][];
    }

    int tileCount() {
        return originals.length;
    }

    int tile(int column, int row) {
        return (row >> Edit.SHIFT) * tilesAcross + (column >> Edit.SHIFT);
    }

    static int within(int column, int row) {
        return (row & (SIDE - 1)) << Edit.SHIFT | (column & (SIDE - 1));
    }

    int current(int column, int row) {
        int index = row * terrain.columns + column;
        return sculpts ? terrain.heights[index] : terrain.tuple(index);
    }

    int original(int column, int row) {
        int[] saved = originals[tile(column, row)];
        return saved == null ? current(column, row) : saved[within(column, row)];
    }

    void write(int column, int row, int value) {
        if (value == current(column, row)) {
            return;
        }
        int[] values = terrain.writable(sculpts);
        int tile = tile(column, row);
        if (originals[tile] == null) {
            originals[tile] = copy(values, column & -SIDE, row & -SIDE);
        }
        values[row * terrain.columns + column] = value;
        minColumn = Math.min(minColumn, column);
        minRow = Math.min(minRow, row);
        maxColumn = Math.max(maxColumn, column);
        maxRow = Math.max(maxRow, row);
    }

    private int[] copy(int[] values, int firstColumn, int firstRow) {
        int[] tile = new int[Edit.SAMPLES];
        int width = Math.min(SIDE, terrain.columns - firstColumn);
        for (int row = firstRow; row < Math.min(terrain.rows, firstRow + SIDE); row++) {
            System.arraycopy(values, row * terrain.columns + firstColumn, tile, within(0, row), width);
        }
        return tile;
    }

    /** Lets the terrain's views see what has been written. */
    void announce() {
        if (maxColumn >= 0) {
            terrain.stamps.changed(sculpts, minColumn, minRow, maxColumn, maxRow);
        }
        minColumn = Integer.MAX_VALUE;
        minRow = Integer.MAX_VALUE;
        maxColumn = -1;
        maxRow = -1;
    }

    /** Ends the transaction, and returns what it changed. */
    Edit finish() {
        announce();
        List<Edit.Patch> patches = new ArrayList<>();
        for (int tile = 0; tile < originals.length; tile++) {
            int[] before = originals[tile];
            if (before != null) {
                originals[tile] = null;
                int column = tile % tilesAcross * SIDE;
                int row = tile / tilesAcross * SIDE;
                patches.add(new Edit.Patch(column, row, before, copy(terrain.writable(sculpts), column, row)));
            }
        }
        patches.removeIf(Edit.Patch::isEmpty);
        if (!hadWeights && patches.isEmpty()) {
            terrain.weights = null;
        }
        return new Edit(sculpts, patches, hadWeights, oldLayers, terrain.layers);
    }
}
