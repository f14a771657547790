package dev.petrichor.terrain;

/** When each chunk last changed. Views poll this, so a terrain has no listeners to leak. */
final class ChangeStamps {
    /** Cells along a chunk's side. */
    static final int CHUNK = 64;

    /** The farthest, in samples, that a height affects a vertex's normal or hollow. */
    static final int REACH = 8;

    final int across;
    final int down;
    /** Changed by anything that a chunk's mesh shows. */
    final long[] looks;
    /** Changed by the chunk's own heights alone. */
    final long[] shapes;

    private long latest;

    ChangeStamps(int columns, int rows) {
        across = (columns + CHUNK - 2) / CHUNK;
        down = (rows + CHUNK - 2) / CHUNK;
        looks = new long[across * down];
        shapes = new long[across * down];
    }

    /** Notes a change to a box of samples, both ends included. */
    void changed(boolean heights, int minColumn, int minRow, int maxColumn, int maxRow) {
        latest++;
        int reach = heights ? REACH : 0;
        stamp(looks, minColumn - reach, minRow - reach, maxColumn + reach, maxRow + reach);
        if (heights) {
            stamp(shapes, minColumn, minRow, maxColumn, maxRow);
        }
    }

    private void stamp(long[] stamps, int minColumn, int minRow, int maxColumn, int maxRow) {
        // A sample on a border belongs to the chunks on both sides.
        for (int z = Math.max(0, minRow - 1) / CHUNK; z <= Math.min(down - 1, maxRow / CHUNK); z++) {
            for (int x = Math.max(0, minColumn - 1) / CHUNK; x <= Math.min(across - 1, maxColumn / CHUNK); x++) {
                stamps[z * across + x] = latest;
            }
        }
    }
}
