package dev.petrichor.shelter;

/**
 * Tells an overhang from an interior by looking for open air along eight level lines of sight. Sight, not distance,
 * decides: a closed greenhouse is an interior although the open air is one pane away.
 */
final class CoverSearch {
    // Keeps a query short where voxels are tiny.
    private static final int LONGEST_REACH = 128;

    // Opposite lines follow each other.
    private static final int[] STEP_X = {1, -1, 0, 0, 1, -1, 1, -1};
    private static final int[] STEP_Z = {0, 0, 1, -1, 1, -1, -1, 1};

    /** Columns of 64 layers, from the lowest bit. */
    interface Columns {
        long solid(int x, int z, int firstLayer);

        /** Returns the layers that have nothing above them. */
        long open(int x, int z, int firstLayer);
    }

    final Columns stored;
    final int reach;
    private final int diagonalReach;
    private final TileSource tiles;

    CoverSearch(TileSource tiles, ShelterSettings settings) {
        reach = Math.min(LONGEST_REACH, Math.round(settings.overhangReach() / settings.voxelSize()));
        diagonalReach = (int) Math.round(reach * Math.sqrt(0.5));
        this.tiles = tiles;
        stored = new StoredColumns(tiles);
    }

    Cover at(int x, int y, int z) {
        if (!isSolid(x, y, z)) {
            return inAir(x, y, z);
        }
        // Which side of the surface the point lies on is unknown, so the most enclosed neighbour answers.
        int most = Math.max(rankInAir(x, y - 1, z), rankInAir(x, y + 1, z));
        for (int side = 0; side < 4; side++) {
            most = Math.max(most, rankInAir(x + STEP_X[side], y, z + STEP_Z[side]));
        }
        return most == 0 ? Cover.OPEN : most == 1 ? Cover.OVERHANG : Cover.INTERIOR;
    }

    private int rankInAir(int x, int y, int z) {
        if (isSolid(x, y, z)) {
            return -1;
        }
        return switch (inAir(x, y, z)) {
            case OPEN -> 0;
            case OVERHANG -> 1;
            case INTERIOR -> 2;
        };
    }

    boolean isSolid(int x, int y, int z) {
        SolidTile tile = tiles.tileAt(x, y, z);
        return tile != null && tile.isSolid(SolidTile.column(x, z), y);
    }

    /** Returns whether open air is in sight both ways along some line. A roof may be wider than an overhang reaches. */
    boolean hasDraught(int x, int y, int z) {
        for (int line = 0; line < STEP_X.length; line += 2) {
            if (seesOpenAir(x, y, z, line, LONGEST_REACH) && seesOpenAir(x, y, z, line + 1, LONGEST_REACH)) {
                return true;
            }
        }
        return false;
    }

    private Cover inAir(int x, int y, int z) {
        if ((stored.open(x, z, y) & 1) != 0) {
            return Cover.OPEN;
        }
        for (int line = 0; line < STEP_X.length; line++) {
            if (seesOpenAir(x, y, z, line, line < 4 ? reach : diagonalReach)) {
                return Cover.OVERHANG;
            }
        }
        return Cover.INTERIOR;
    }

    /** Follows one line in one layer as {@link #seeOpenAir} does, but looks each tile up only once. */
    private boolean seesOpenAir(int x, int y, int z, int line, int steps) {
        SolidTile tile = null;
        for (int step = 1; step <= steps; step++) {
            int atX = x + step * STEP_X[line];
            int atZ = z + step * STEP_Z[line];
            if (tile == null || tile.tileX != atX >> SolidTile.SHIFT || tile.tileZ != atZ >> SolidTile.SHIFT) {
                tile = tiles.tileAt(atX, y, atZ);
            }
            if (tile == null || tile.top(SolidTile.column(atX, atZ)) < y) {
                return true;
            }
            if (tile.isSolid(SolidTile.column(atX, atZ), y)) {
                return false;
            }
        }
        return false;
    }

    /** Returns those of the asked layers of a column from which open air is in sight. */
    long seeOpenAir(Columns columns, int x, int z, int firstLayer, long asked) {
        long seen = 0;
        for (int line = 0; line < STEP_X.length; line++) {
            int steps = line < 4 ? reach : diagonalReach;
            long looking = asked & ~seen;
            for (int step = 1; step <= steps && looking != 0; step++) {
                int atX = x + step * STEP_X[line];
                int atZ = z + step * STEP_Z[line];
                seen |= looking & columns.open(atX, atZ, firstLayer);
                looking &= ~(seen | columns.solid(atX, atZ, firstLayer));
            }
        }
        return seen;
    }

    private record StoredColumns(TileSource tiles) implements Columns {
        @Override
        public long solid(int x, int z, int firstLayer) {
            SolidTile tile = tiles.tileAt(x, firstLayer, z);
            if (tile == null) {
                return 0;
            }
            int column = SolidTile.column(x, z);
            long lower = tile.word(column, firstLayer >> 6) >>> firstLayer;
            return (firstLayer & 63) == 0 ? lower : lower | (tile.word(column, (firstLayer >> 6) + 1) << -firstLayer);
        }

        @Override
        public long open(int x, int z, int firstLayer) {
            SolidTile tile = tiles.tileAt(x, firstLayer, z);
            int covered = tile == null ? 0 : tile.top(SolidTile.column(x, z)) + 1 - firstLayer;
            return covered <= 0 ? -1L : covered >= Long.SIZE ? 0 : -1L << covered;
        }
    }
}
