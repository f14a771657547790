package dev.petrichor.terrain;

/** How far a sample lies below the ground around it, which is where puddles gather first. */
final class Hollows {
    private static final int NEAR = 2;
    // Tuned by eye: ground that rises by this much for each unit of distance, all round, is about half a hollow.
    private static final float TELLING_RISE = 0.02f;

    private Hollows() {}

    /** Returns from -1 on a mound to 1 in a hollow, and 0 on any plane. Ruts and basins both count. */
    static float at(Terrain terrain, int column, int row) {
        float rise = rise(terrain, column, row, NEAR) + 0.5f * rise(terrain, column, row, ChangeStamps.REACH);
        return rise / (Math.abs(rise) + TELLING_RISE);
    }

    private static float rise(Terrain terrain, int column, int row, int reach) {
        // Near an edge the ring shrinks on both sides, or a slope would read as a bend.
        int x = Math.min(reach, Math.min(column, terrain.columns - 1 - column));
        int z = Math.min(reach, Math.min(row, terrain.rows - 1 - row)) * terrain.columns;
        int at = row * terrain.columns + column;
        float here = terrain.height(at);
        float sum = pair(terrain, at, x, here)
                + pair(terrain, at, z, here)
                + pair(terrain, at, z + x, here)
                + pair(terrain, at, z - x, here);
        return sum / (8 * reach * terrain.spacing);
    }

    private static float pair(Terrain terrain, int at, int offset, float here) {
        return (terrain.height(at - offset) - here) + (terrain.height(at + offset) - here);
    }
}
