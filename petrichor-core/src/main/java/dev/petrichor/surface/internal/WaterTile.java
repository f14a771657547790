package dev.petrichor.surface.internal;

/** A square of water that is finer than the grid, as texels: that below the snow line, and beside it that above. */
public final class WaterTile {
    /** The most that a picture shows. */
    public static final int MOST = 160;

    /** The nodes along a side, both ends included. */
    public static final int NODES = 17;

    public static final int WIDTH = 2 * NODES;

    /** The least corner and the side, in metres. */
    public long x;

    public long z;
    public int side;

    public boolean shown;

    /** Counts the changes of its texels. */
    public int version;

    final int[] texels = new int[WIDTH * NODES];

    /** Sets a node, and returns whether that changed it. */
    public boolean put(int column, int row, int below, int above) {
        int at = row * WIDTH + column;
        boolean differs = texels[at] != below || texels[at + NODES] != above;
        texels[at] = below;
        texels[at + NODES] = above;
        return differs;
    }
}
