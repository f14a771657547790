package dev.petrichor.shelter.internal.cover;

import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.TileSource;

/**
 * Tells an overhang from an interior by looking for open air along eight level lines of sight. Sight, not distance,
 * decides: a closed greenhouse is an interior although the open air is one pane away.
 */
public final class CoverSearch {
    /** The ranks of cover, in the order of {@code Cover}. */
    public static final int OPEN = 0;

    public static final int OVERHANG = 1;
    public static final int INTERIOR = 2;
    public static final int LINES = 8;

    // Opposite lines follow each other.
    private static final int[] STEP_X = {1, -1, 0, 0, 1, -1, 1, -1};
    private static final int[] STEP_Z = {0, 0, 1, -1, 1, -1, -1, 1};

    private final int reach;

    private final TileSource tiles;

    public CoverSearch(TileSource tiles) {
        this.tiles = tiles;
        reach = tiles.overhangVoxels();
    }

    /** Returns one step along a line, as an offset in an array of columns with rows of a length. */
    public static int stride(int line, int rowLength) {
        return STEP_Z[line] * rowLength + STEP_X[line];
    }

    /** Returns the steps along a line that cover a reach in voxels. */
    public static int steps(int line, int reach) {
        return line < 4 ? reach : (int) Math.round(reach * Math.sqrt(0.5));
    }

    public int at(int x, int y, int z) {
        if (!isSolid(x, y, z)) {
            return inAir(x, y, z);
        }
        // Which side of the surface the point lies on is unknown, so the most enclosed neighbour answers.
        int most = Math.max(rankInAir(x, y - 1, z), rankInAir(x, y + 1, z));
        for (int side = 0; side < 4; side++) {
            most = Math.max(most, rankInAir(x + STEP_X[side], y, z + STEP_Z[side]));
        }
        return most < 0 ? INTERIOR : most;
    }

    private int rankInAir(int x, int y, int z) {
        return isSolid(x, y, z) ? -1 : inAir(x, y, z);
    }

    public boolean isSolid(int x, int y, int z) {
        SolidTile tile = tiles.tileAt(x, y, z);
        return tile != null && tile.isSolid(SolidTile.column(x, z), y);
    }

    /** Returns whether open air is in sight both ways along some line. A roof may be wider than an overhang reaches. */
    public boolean hasDraught(int x, int y, int z) {
        for (int line = 0; line < LINES; line += 2) {
            if (seesOpenAir(x, y, z, line, TileSource.LONGEST_REACH)
                    && seesOpenAir(x, y, z, line + 1, TileSource.LONGEST_REACH)) {
                return true;
            }
        }
        return false;
    }

    private int inAir(int x, int y, int z) {
        SolidTile tile = tiles.tileAt(x, y, z);
        if (tile == null || tile.topLayer(x, z) < y) {
            return OPEN;
        }
        for (int line = 0; line < LINES; line++) {
            if (seesOpenAir(x, y, z, line, steps(line, reach))) {
                return OVERHANG;
            }
        }
        return INTERIOR;
    }

    /** Follows one line in one layer, and looks each tile up only once. */
    private boolean seesOpenAir(int x, int y, int z, int line, int steps) {
        SolidTile tile = null;
        for (int step = 1; step <= steps; step++) {
            int atX = x + step * STEP_X[line];
            int atZ = z + step * STEP_Z[line];
            if (tile == null || tile.tileX != atX >> SolidTile.SHIFT || tile.tileZ != atZ >> SolidTile.SHIFT) {
                tile = tiles.tileAt(atX, y, atZ);
            }
            if (tile == null || tile.topLayer(atX, atZ) < y) {
                return true;
            }
            if (tile.isSolid(SolidTile.column(atX, atZ), y)) {
                return false;
            }
        }
        return false;
    }
}
