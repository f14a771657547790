package dev.petrichor.shelter;

import org.jspecify.annotations.Nullable;

/** Gives tiles of voxels. */
interface TileSource {
    /**
     * Returns the tile that holds a voxel, or null where all is air. It is true for 512 layers above and below that voxel,
     * and anything higher shows as a solid in the same column.
     */
    @Nullable
    SolidTile tileAt(int x, int y, int z);
}
