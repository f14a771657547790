package dev.petrichor.shelter.geometry;

import org.jspecify.annotations.Nullable;

/**
 * A map's voxels. Grid coordinates count in voxels, and their whole part is a voxel's index. It is safe on any thread.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public interface VoxelGrid {
    /** Returns the side of a voxel in world units. */
    float voxelSize();

    /** Returns how many voxels away open air makes a covered place an overhang, from 0 to 128. */
    int overhangVoxels();

    /** Converts a world coordinate, along any axis, to a grid coordinate. */
    double toGrid(double world);

    /** Converts a grid coordinate, along any axis, to a world coordinate. */
    double toWorld(double grid);

    /** Returns the index of the voxel at a world coordinate, held within 2^29 of 0. */
    int index(double world);

    /**
     * Returns the tile that holds a voxel, or null where all is air. It is true for 512 layers above and below that voxel,
     * and anything higher shows as a solid in the same column.
     */
    @Nullable
    VoxelTile tileAt(int x, int y, int z);
}
