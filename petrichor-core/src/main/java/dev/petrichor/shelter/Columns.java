package dev.petrichor.shelter;

import org.jspecify.annotations.Nullable;

/**
 * The surfaces in a map's columns, as heights in grid coordinates. A surface that is not there is NaN.
 *
 * @param layer the viewer's, around which the voxels are true
 */
record Columns(ShelterMap map, int layer, double voxelsPerMetre) {
    double top(int x, int z) {
        SolidTile tile = map.voxels.tileAt(x, layer, z);
        int column = SolidTile.column(x, z);
        int top = tile == null ? VoxelSpace.NOTHING : tile.top(column);
        return tile == null || top == VoxelSpace.NOTHING ? Double.NaN : tile.surface(column, top);
    }

    boolean isSolid(int x, int y, int z) {
        SolidTile tile = map.voxels.tileAt(x, layer, z);
        return tile != null && tile.isSolid(SolidTile.column(x, z), y);
    }

    /** Returns the highest surface that is not above a height. */
    double atOrBelow(int x, double height, int z) {
        return atOrBelow(map.voxels.tileAt(x, layer, z), SolidTile.column(x, z), height);
    }

    static double atOrBelow(TileSource tiles, int x, double height, int z) {
        return atOrBelow(tiles.tileAt(x, VoxelSpace.index(height), z), SolidTile.column(x, z), height);
    }

    private static double atOrBelow(@Nullable SolidTile tile, int column, double height) {
        double found = Double.NaN;
        if (tile != null) {
            for (int top = tile.nextRunTop(column, tile.lowestLayer);
                    top != VoxelSpace.NOTHING && top <= height;
                    top = tile.nextRunTop(column, top + 1)) {
                double surface = tile.surface(column, top);
                found = surface <= height ? surface : found;
            }
        }
        return found;
    }

    double toWorld(double grid) {
        return map.settings().toWorld(grid);
    }
}
