package dev.petrichor.shelter;

import dev.petrichor.internal.trace.Cast;
import dev.petrichor.internal.trace.MeshLevel;
import org.jspecify.annotations.Nullable;

/** A map's voxels: the stored ones together with those of its triangles, which are made when first asked for. */
final class Voxels implements TileSource {
    // With more changes than this, finding the tiles that they spare takes longer than making those again.
    private static final int MOST_CHANGES = 256;

    // A point in a solid voxel looks this many layers up for the air over its floor.
    private static final int FLOOR_LAYERS = 2;

    final CoverSearch search;
    private final Level level;
    private final ShelterSettings settings;
    private final TileCache cache;

    Voxels(Level level, ShelterSettings settings, TileCache cache) {
        this.level = level;
        this.settings = settings;
        this.cache = cache;
        search = new CoverSearch(this, settings);
    }

    /** Returns a cache for an edit of the meshes, with the tiles that the edit leaves alone. */
    TileCache cacheFor(MeshLevel edited) {
        return edited.equals(level.meshes)
                ? cache
                : cache.without(edited.changesSince(level.meshes, MOST_CHANGES), settings);
    }

    int index(double world) {
        return VoxelSpace.index(settings.toGrid(world));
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

    /** Returns the cover of a point that has something solid overhead. */
    Cover coverUnderARoof(double x, double y, double z, double normalX, double normalY, double normalZ) {
        double length = Exposure.length(normalX, normalY, normalZ);
        double towardX = length == 0 ? 0 : normalX / length;
        double towardY = length == 0 ? 1 : normalY / length;
        double towardZ = length == 0 ? 0 : normalZ / length;
        // The voxel that a surface makes solid says nothing of the air in front of it, so step out of that.
        double half = 0.5 * settings.voxelSize();
        double start = Math.max(Exposure.clearanceOf(level), 0.02 * half);
        double out = start;
        while (out < 2 * FLOOR_LAYERS * half
                && search.isSolid(index(x + out * towardX), index(y + out * towardY), index(z + out * towardZ))) {
            out += half;
        }
        boolean blocked = out > start
                && level.cast(
                                Cast.ANY_SOLID,
                                x + start * towardX,
                                y + start * towardY,
                                z + start * towardZ,
                                towardX,
                                towardY,
                                towardZ,
                                out - start)
                        > 0;
        out = blocked || (length == 0 && out == start) ? 0 : out;
        Cover cover = search.at(index(x + out * towardX), index(y + out * towardY), index(z + out * towardZ));
        return cover == Cover.OPEN ? Cover.OVERHANG : cover;
    }
}
