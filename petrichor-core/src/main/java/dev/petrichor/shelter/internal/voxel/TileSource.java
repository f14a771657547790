package dev.petrichor.shelter.internal.voxel;

import dev.petrichor.shelter.geometry.VoxelGrid;
import org.jspecify.annotations.Nullable;

/** Tiles of voxels on the grid that some settings give. */
public abstract class TileSource implements VoxelGrid {
    /** In voxels. It keeps a search for open air short where voxels are tiny. */
    public static final int LONGEST_REACH = 128;

    public final BakeSettings settings;

    protected TileSource(BakeSettings settings) {
        this.settings = settings;
    }

    @Override
    public abstract @Nullable SolidTile tileAt(int x, int y, int z);

    @Override
    public final float voxelSize() {
        return settings.voxelSize();
    }

    @Override
    public final int overhangVoxels() {
        return Math.min(LONGEST_REACH, Math.round(settings.overhangReach() / settings.voxelSize()));
    }

    @Override
    public final double toGrid(double world) {
        return settings.toGrid(world);
    }

    @Override
    public final double toWorld(double grid) {
        return settings.toWorld(grid);
    }

    @Override
    public final int index(double world) {
        return VoxelSpace.index(settings.toGrid(world));
    }
}
