package dev.petrichor.render.internal.grid;

/** A slot for a square of water that is finer than the grid. */
final class WaterTile {
    final int[] texels = new int[GridLayout.TILE_WIDTH * GridLayout.WATER_TILE_NODES];

    // The least corner and the side, in metres.
    long x;
    long z;
    int side;

    boolean wanted;
    boolean shown;
    boolean sent;
    boolean upToDate;
    boolean bare;
    boolean hasWinter;

    // The tick's phase when it was drawn, and the most that a store changes within that tick.
    double phase;
    double fastest;
}
