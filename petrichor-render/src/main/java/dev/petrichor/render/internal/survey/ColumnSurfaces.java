package dev.petrichor.render.internal.survey;

import dev.petrichor.shelter.geometry.Occluder;
import dev.petrichor.shelter.geometry.VoxelGrid;
import dev.petrichor.shelter.geometry.VoxelTile;

/**
 * The surfaces in a map's columns, as heights in grid coordinates. A surface that is not there is NaN.
 *
 * @param layer the viewer's, around which the voxels are true
 */
record ColumnSurfaces(VoxelGrid voxels, Occluder occluder, int layer, double voxelsPerMetre) {
    double top(int x, int z) {
        VoxelTile tile = voxels.tileAt(x, layer, z);
        return tile == null ? Double.NaN : tile.topSurface(x, z);
    }

    boolean isSolid(int x, int y, int z) {
        VoxelTile tile = voxels.tileAt(x, layer, z);
        return tile != null && (tile.solidLayers(x, z, y) & 1) != 0;
    }

    /** Returns the highest surface that is not above a height. */
    double atOrBelow(int x, double height, int z) {
        VoxelTile tile = voxels.tileAt(x, layer, z);
        return tile == null ? Double.NaN : tile.surfaceAtOrBelow(x, height, z);
    }

    double toWorld(double grid) {
        return voxels.toWorld(grid);
    }
}
