package dev.petrichor.shelter.internal.voxel;

import dev.petrichor.internal.Require;
import dev.petrichor.mesh.Bounds;

/**
 * The values behind {@code ShelterSettings}, which describes them.
 *
 * @param unitsGuessed whether they come from an old file, which did not state its units
 */
public record BakeSettings(
        float voxelSize,
        float unitsPerMetre,
        float overhangReach,
        Bounds bounds,
        int threads,
        boolean hasBlocks,
        boolean unitsGuessed) {
    public static final float VOXEL_METRES = 0.15f;

    public BakeSettings {
        Require.within("units per metre", unitsPerMetre, 1e-6, 1e6);
        if (!(voxelSize >= 1e-6f && voxelSize <= 1e6f)) {
            throw new IllegalArgumentException("the voxel size is " + voxelSize + ", but must be from 1e-6 to 1e6");
        }
        if (!(overhangReach >= 0 && Float.isFinite(overhangReach))) {
            throw new IllegalArgumentException("the overhang reach is " + overhangReach + ", but must be 0 or more");
        }
        if (bounds.isEmpty()) {
            throw new IllegalArgumentException("the bounds are empty: a minimum exceeds its maximum in " + bounds);
        }
        if (threads < 1 || threads > 1024) {
            throw new IllegalArgumentException("the thread count is " + threads + ", but must be from 1 to 1024");
        }
    }

    public static int defaultThreads() {
        return Math.min(1024, Runtime.getRuntime().availableProcessors());
    }

    /** Returns the same lengths in metres, for a world with another number of units to the metre. */
    public BakeSettings inUnits(float units) {
        float factor = units / unitsPerMetre;
        Bounds box = new Bounds(
                factor * bounds.minX(),
                factor * bounds.minY(),
                factor * bounds.minZ(),
                factor * bounds.maxX(),
                factor * bounds.maxY(),
                factor * bounds.maxZ());
        return new BakeSettings(
                factor * voxelSize, units, factor * overhangReach, box, threads, hasBlocks, unitsGuessed);
    }

    /** Converts a coordinate to one whose whole part is the voxel's index. Without blocks, the origin is a voxel's centre. */
    public double toGrid(double world) {
        return world * (1.0 / voxelSize) + (hasBlocks ? 0 : 0.5);
    }

    public double toWorld(double grid) {
        return (grid - (hasBlocks ? 0 : 0.5)) * voxelSize;
    }

    /** Returns whether the same tiles mean the same under both. */
    public boolean sharesGridWith(BakeSettings other) {
        return voxelSize == other.voxelSize && overhangReach == other.overhangReach && hasBlocks == other.hasBlocks;
    }
}
