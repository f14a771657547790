package dev.petrichor.shelter;

/** The surfaces in a map's columns, as heights in grid coordinates. A surface that is not there is NaN. */
record Columns(ShelterMap map, double voxelsPerMetre) {
    double top(int x, int z) {
        SolidTile tile = map.tileAt(x, z);
        int column = SolidTile.column(x, z);
        int top = tile == null ? VoxelSpace.NOTHING : tile.top(column);
        return tile == null || top == VoxelSpace.NOTHING ? Double.NaN : tile.surface(column, top);
    }

    /** Returns the highest surface that is not above a height. */
    double atOrBelow(int x, double height, int z) {
        SolidTile tile = map.tileAt(x, z);
        double found = Double.NaN;
        if (tile != null) {
            int column = SolidTile.column(x, z);
            for (int top = tile.nextRunTop(column, tile.lowestLayer);
                    top != VoxelSpace.NOTHING && top <= height;
                    top = tile.nextRunTop(column, top + 1)) {
                double surface = tile.surface(column, top);
                found = surface <= height ? surface : found;
            }
        }
        return found;
    }
}
