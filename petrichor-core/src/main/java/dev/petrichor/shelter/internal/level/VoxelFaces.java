package dev.petrichor.shelter.internal.level;

import dev.petrichor.internal.trace.RayQuery;
import dev.petrichor.shelter.geometry.TriangleSink;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.StoredVoxels;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;

/** Hands the tops and the bare sides of stored voxels to a sink as triangles. Rain never meets an underside. */
final class VoxelFaces {
    // Looking up more places than this takes longer than going through the tiles that there are.
    private static final double MOST_LOOKED_UP = 4096;

    private final StoredVoxels voxels;
    private final TriangleSink sink;

    VoxelFaces(StoredVoxels voxels, TriangleSink sink) {
        this.voxels = voxels;
        this.sink = sink;
    }

    void gather() {
        double[] reach = new double[4];
        sink.footprint(voxels.toWorld(voxels.extent.minY()), voxels.top(), reach);
        VoxelBox tiles = new VoxelBox(
                        voxels.index(reach[0]),
                        0,
                        voxels.index(reach[1]),
                        voxels.index(reach[2]),
                        0,
                        voxels.index(reach[3]))
                .inTiles();
        if ((double) tiles.width() * tiles.depth() > MOST_LOOKED_UP) {
            voxels.tiles.values().forEach(this::gather);
            return;
        }
        for (int tileZ = tiles.minZ(); tileZ <= tiles.maxZ(); tileZ++) {
            for (int tileX = tiles.minX(); tileX <= tiles.maxX(); tileX++) {
                SolidTile tile = voxels.tiles.get(tileX, tileZ);
                if (tile != null) {
                    gather(tile);
                }
            }
        }
    }

    private void gather(SolidTile tile) {
        int left = tile.tileX * SolidTile.SIDE;
        int back = tile.tileZ * SolidTile.SIDE;
        if (!isWanted(left, back, SolidTile.SIDE, tile.lowestLayer, tile.highestLayer)) {
            return;
        }
        for (int column = 0; column < SolidTile.COLUMNS; column++) {
            int x = left + column % SolidTile.SIDE;
            int z = back + column / SolidTile.SIDE;
            int layer = tile.nextSolid(column, tile.lowestLayer);
            while (layer != VoxelSpace.NOTHING) {
                int top = tile.nextRunTop(column, layer);
                if (isWanted(x, z, 1, layer, top)) {
                    gatherRun(tile, x, z, layer, top);
                }
                layer = tile.nextSolid(column, top + 1);
            }
        }
    }

    private boolean isWanted(int x, int z, int side, int lowest, int highest) {
        return sink.wantsBox(
                voxels.toWorld(x),
                voxels.toWorld(lowest),
                voxels.toWorld(z),
                voxels.toWorld(x + side),
                voxels.toWorld(highest + 1.0),
                voxels.toWorld(z + side));
    }

    private void gatherRun(SolidTile tile, int x, int z, int bottom, int top) {
        double surface = tile.surface(SolidTile.column(x, z), top);
        corner(0, x, surface, z);
        corner(1, x + 1, surface, z + 1);
        corner(2, x + 1, surface, z);
        sink.triangle(RayQuery.SOLID, false);
        corner(2, x, surface, z + 1);
        sink.triangle(RayQuery.SOLID, false);
        side(x, z, 0, 1, bareFrom(tile, x - 1, z, bottom), surface);
        side(x + 1, z, 0, 1, bareFrom(tile, x + 1, z, bottom), surface);
        side(x, z, 1, 0, bareFrom(tile, x, z - 1, bottom), surface);
        side(x, z + 1, 1, 0, bareFrom(tile, x, z + 1, bottom), surface);
    }

    /** Returns the lowest height, from a layer up, at which a column is air. */
    private double bareFrom(SolidTile near, int x, int z, int layer) {
        boolean same = near.tileX == x >> SolidTile.SHIFT && near.tileZ == z >> SolidTile.SHIFT;
        SolidTile tile = same ? near : voxels.tiles.get(x >> SolidTile.SHIFT, z >> SolidTile.SHIFT);
        int column = SolidTile.column(x, z);
        return tile == null || !tile.isSolid(column, layer)
                ? layer
                : tile.surface(column, tile.nextRunTop(column, layer));
    }

    private void side(int x, int z, int alongX, int alongZ, double low, double high) {
        if (low < high) {
            corner(0, x, low, z);
            corner(1, x + alongX, high, z + alongZ);
            corner(2, x, high, z);
            sink.triangle(RayQuery.SOLID, false);
            corner(2, x + alongX, low, z + alongZ);
            sink.triangle(RayQuery.SOLID, false);
        }
    }

    private void corner(int corner, int x, double y, int z) {
        sink.corner(corner, voxels.toWorld(x), voxels.toWorld(y), voxels.toWorld(z));
    }
}
