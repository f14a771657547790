package dev.petrichor.shelter;

import dev.petrichor.mesh.Bounds;

/** A box of voxel indices, both ends included. */
record VoxelBox(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    /** Returns the voxels that the bounds touch, and this many more on each side. */
    static VoxelBox around(Bounds bounds, double voxelsPerUnit, int margin) {
        return new VoxelBox(
                index(bounds.minX(), voxelsPerUnit) - margin,
                index(bounds.minY(), voxelsPerUnit) - margin,
                index(bounds.minZ(), voxelsPerUnit) - margin,
                index(bounds.maxX(), voxelsPerUnit) + margin,
                index(bounds.maxY(), voxelsPerUnit) + margin,
                index(bounds.maxZ(), voxelsPerUnit) + margin);
    }

    private static int index(float world, double voxelsPerUnit) {
        return VoxelSpace.index(VoxelSpace.toGrid(world, voxelsPerUnit));
    }

    VoxelBox union(VoxelBox other) {
        return new VoxelBox(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    int width() {
        return maxX - minX + 1;
    }

    int height() {
        return maxY - minY + 1;
    }

    int depth() {
        return maxZ - minZ + 1;
    }

    /** Returns the largest distance of any face from the origin. */
    int farthest() {
        return Math.max(Math.max(Math.max(-minX, maxX), Math.max(-minY, maxY)), Math.max(-minZ, maxZ));
    }

    /** A grid of blocks keeps to these heights, so that no edit can make its map too tall. */
    boolean isWithinBlockHeights() {
        return minY >= -VoxelSpace.MOST_LAYERS / 2 && maxY < VoxelSpace.MOST_LAYERS / 2;
    }
}
