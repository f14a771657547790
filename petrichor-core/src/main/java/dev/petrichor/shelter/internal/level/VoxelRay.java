package dev.petrichor.shelter.internal.level;

import dev.petrichor.internal.trace.Ray;
import dev.petrichor.internal.trace.RayQuery;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.StoredVoxels;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;

/** Follows a ray from column to column of stored voxels, and over whole tiles that it passes above or below. */
final class VoxelRay {
    private static final double MISS = Double.POSITIVE_INFINITY;

    // In voxels: the step that takes the ray over a border. A longer one would slip between blocks that meet at an
    // edge.
    private static final double OVER = 1e-8;

    private VoxelRay() {}

    /** Answers a ray that is given in world coordinates. */
    static double cast(StoredVoxels voxels, Ray ray, double far) {
        double t = firstHit(voxels, ray, far);
        return t <= far ? ray.query.hit(t, RayQuery.SOLID) : ray.query.nothing();
    }

    /** Returns the t of the first solid, or infinity. It works in grid coordinates. */
    private static double firstHit(StoredVoxels voxels, Ray ray, double far) {
        double perUnit = 1.0 / voxels.voxelSize();
        double x = voxels.toGrid(ray.x);
        double y = voxels.toGrid(ray.y);
        double z = voxels.toGrid(ray.z);
        double alongX = ray.alongX * perUnit;
        double alongY = ray.alongY * perUnit;
        double alongZ = ray.alongZ * perUnit;
        VoxelBox all = voxels.extent;
        double toLowest = alongY == 0 ? 0 : (all.minY() - y) / alongY;
        double toHighest = alongY == 0 ? far : (all.maxY() + 1 - y) / alongY;
        double t = Math.max(0, Math.min(toLowest, toHighest));
        double end = Math.min(far, Math.max(toLowest, toHighest));
        // A level ray never leaves the layers. The margin keeps this end out of every solid column.

        end = Math.min(end, leaving(x, alongX, all.minX() - 1, all.width() + 2));
        end = Math.min(end, leaving(z, alongZ, all.minZ() - 1, all.depth() + 2));
        double over = OVER / Math.max(Math.abs(alongY), Math.max(Math.abs(alongX), Math.abs(alongZ)));
        SolidTile tile = null;
        while (t <= end && Math.abs(x + t * alongX) + Math.abs(z + t * alongZ) < 4.0 * VoxelSpace.FARTHEST) {
            int columnX = (int) Math.floor(x + (t + over) * alongX);
            int columnZ = (int) Math.floor(z + (t + over) * alongZ);
            if (tile == null || tile.tileX != columnX >> SolidTile.SHIFT || tile.tileZ != columnZ >> SolidTile.SHIFT) {
                tile = voxels.tiles.get(columnX >> SolidTile.SHIFT, columnZ >> SolidTile.SHIFT);
            }
            double from = y + t * alongY;
            boolean clear = tile == null || (alongY >= 0 && from >= tile.highestLayer + 1);
            int side = clear ? SolidTile.SIDE : 1;
            double leaves = Math.min(
                    end,
                    Math.min(leaving(x, alongX, columnX & -side, side), leaving(z, alongZ, columnZ & -side, side)));
            if (tile != null && !clear) {
                double height = firstSolid(tile, SolidTile.column(columnX, columnZ), from, y + leaves * alongY);
                if (!Double.isNaN(height)) {
                    return height == from ? t : (height - y) / alongY;
                }
            }
            t = leaves >= end ? MISS : Math.max(leaves, Math.nextUp(t + over));
        }
        return MISS;
    }

    private static double leaving(double start, double along, int first, int side) {
        return along == 0 ? MISS : ((along > 0 ? first + side : first) - start) / along;
    }

    /** Returns the first solid height of a column on the way from one height to another, or NaN. */
    private static double firstSolid(SolidTile tile, int column, double from, double to) {
        double low = Math.min(from, to);
        double high = Math.max(from, to);
        double found = Double.NaN;
        int layer = tile.nextSolid(column, (int) Math.floor(low));
        while (layer != VoxelSpace.NOTHING && layer <= high) {
            int top = tile.nextRunTop(column, layer);
            double surface = tile.surface(column, top);
            if (surface >= low) {
                if (to >= from) {
                    return Math.max(from, layer);
                }
                found = Math.min(from, surface);
            }
            layer = tile.nextSolid(column, top + 1);
        }
        return found;
    }
}
