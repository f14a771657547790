package dev.petrichor.shelter.internal.cover;

import dev.petrichor.internal.trace.Ray;
import dev.petrichor.internal.trace.RayQuery;
import dev.petrichor.shelter.internal.exposure.Exposure;
import dev.petrichor.shelter.internal.level.LevelObstacles;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.TileSource;
import dev.petrichor.shelter.internal.voxelize.LocalVoxelizer;
import org.jspecify.annotations.Nullable;

/** A map's voxels: the stored ones together with those of its triangles, which are made when first asked for. */
public final class LazyVoxels extends TileSource {
    // With more changes than this, finding the tiles that they spare takes longer than making those again.
    private static final int MOST_CHANGES = 256;

    // A point in a solid voxel looks this many layers up for the air over its floor.
    private static final int FLOOR_LAYERS = 2;

    public final CoverSearch search;
    private final LevelObstacles level;

    private final TileCache cache;

    public LazyVoxels(LevelObstacles level) {
        this(level, new TileCache());
    }

    private LazyVoxels(LevelObstacles level, TileCache cache) {
        super(level.settings);
        this.level = level;

        this.cache = cache;
        search = new CoverSearch(this);
    }

    /** Returns the voxels of an edit of the level, with the tiles that the edit leaves alone. */
    public LazyVoxels after(LevelObstacles edited) {
        return new LazyVoxels(
                edited,
                edited.meshes.equals(level.meshes)
                        ? cache
                        : cache.without(edited.meshes.changesSince(level.meshes, MOST_CHANGES), settings));
    }

    @Override
    public @Nullable SolidTile tileAt(int x, int y, int z) {
        int tileX = x >> SolidTile.SHIFT;
        int tileZ = z >> SolidTile.SHIFT;
        SolidTile stored = level.stored.tiles.get(tileX, tileZ);
        return level.meshes.isEmpty()
                ? stored
                : cache.get(tileX, LocalVoxelizer.bandOf(y), tileZ, stored, level.meshes, settings);
    }

    /** Returns the rank of the cover of a point that has something solid overhead. */
    public int coverUnderARoof(double x, double y, double z, double normalX, double normalY, double normalZ) {
        double length = Exposure.length(normalX, normalY, normalZ);
        double towardX = length == 0 ? 0 : normalX / length;
        double towardY = length == 0 ? 1 : normalY / length;
        double towardZ = length == 0 ? 0 : normalZ / length;
        // The voxel that a surface makes solid says nothing of the air in front of it, so step out of that.
        double half = 0.5 * settings.voxelSize();
        double start = Math.max(level.stored.clearance(), 0.02 * half);
        double out = start;
        while (out < 2 * FLOOR_LAYERS * half
                && search.isSolid(index(x + out * towardX), index(y + out * towardY), index(z + out * towardZ))) {
            out += half;
        }
        Ray ray = Ray.from(x + start * towardX, y + start * towardY, z + start * towardZ);
        boolean blocked =
                out > start && level.cast(ray.aim(RayQuery.ANY_SOLID, towardX, towardY, towardZ), out - start) > 0;
        out = blocked || (length == 0 && out == start) ? 0 : out;
        return Math.max(
                CoverSearch.OVERHANG,
                search.at(index(x + out * towardX), index(y + out * towardY), index(z + out * towardZ)));
    }
}
