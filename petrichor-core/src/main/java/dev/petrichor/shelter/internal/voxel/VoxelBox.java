package dev.petrichor.shelter.internal.voxel;

import dev.petrichor.mesh.Bounds;
import java.util.Collection;

/** A box of voxel indices, both ends included. */
public record VoxelBox(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    /** Returns the voxels that the bounds touch. */
    public static VoxelBox around(Bounds bounds, BakeSettings grid) {
        return new VoxelBox(
                VoxelSpace.index(grid.toGrid(bounds.minX())),
                VoxelSpace.index(grid.toGrid(bounds.minY())),
                VoxelSpace.index(grid.toGrid(bounds.minZ())),
                VoxelSpace.index(grid.toGrid(bounds.maxX())),
                VoxelSpace.index(grid.toGrid(bounds.maxY())),
                VoxelSpace.index(grid.toGrid(bounds.maxZ())));
    }

    /** Returns the box around the tiles' solids, rounded out sideways to whole tiles; or one voxel if there are none. */
    public static VoxelBox around(Collection<SolidTile> tiles) {
        return tiles.stream()
                .map(tile -> new VoxelBox(
                        tile.tileX * SolidTile.SIDE,
                        tile.lowestLayer,
                        tile.tileZ * SolidTile.SIDE,
                        (tile.tileX + 1) * SolidTile.SIDE - 1,
                        tile.highestLayer,
                        (tile.tileZ + 1) * SolidTile.SIDE - 1))
                .reduce(VoxelBox::union)
                .orElse(new VoxelBox(0, 0, 0, 0, 0, 0));
    }

    /** Returns the tiles that it touches, by their indices. The layers stay. */
    public VoxelBox inTiles() {
        int shift = SolidTile.SHIFT;
        return new VoxelBox(minX >> shift, minY, minZ >> shift, maxX >> shift, maxY, maxZ >> shift);
    }

    /** Returns its part in one tile, which may be empty. */
    public VoxelBox withinTile(int tileX, int tileZ) {
        int left = tileX * SolidTile.SIDE;
        int back = tileZ * SolidTile.SIDE;
        return new VoxelBox(
                Math.max(minX, left),
                minY,
                Math.max(minZ, back),
                Math.min(maxX, left + SolidTile.SIDE - 1),
                maxY,
                Math.min(maxZ, back + SolidTile.SIDE - 1));
    }

    public VoxelBox grown(int margin) {
        return new VoxelBox(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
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

    public int width() {
        return maxX - minX + 1;
    }

    public int height() {
        return maxY - minY + 1;
    }

    public int depth() {
        return maxZ - minZ + 1;
    }

    /** Returns the largest distance of any face from the origin. */
    public int farthest() {
        return Math.max(Math.max(Math.max(-minX, maxX), Math.max(-minY, maxY)), Math.max(-minZ, maxZ));
    }

    /** A grid of blocks keeps to these heights, so that no edit can make its map too tall. */
    public boolean isWithinBlockHeights() {
        return minY >= -VoxelSpace.MOST_LAYERS / 2 && maxY < VoxelSpace.MOST_LAYERS / 2;
    }
}
