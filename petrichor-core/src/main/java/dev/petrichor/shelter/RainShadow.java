package dev.petrichor.shelter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where rain from one direction reaches in a {@link ShelterMap}. It is safe on any thread, and coordinates are in
 * world units.
 *
 * <p>It holds one number for each ray of rain: the layer in which the ray stops. So its size follows the level's area
 * and not its volume, and it extends below and beside the map for free.
 */
public final class RainShadow {
    private static final int[] UNSHADOWED = {VoxelSpace.NOTHING};

    /** A square of rays, and the tiles that may stand in their way. */
    private static final class Patch {
        final int patchU;
        final int patchV;
        final List<SolidTile> sources = new ArrayList<>(4);
        volatile int @Nullable [] stops;

        Patch(int patchU, int patchV) {
            this.patchU = patchU;
            this.patchV = patchV;
        }
    }

    private final ShelterMap map;
    private final RainDirection direction;
    private final RainPath path;
    private final TileGrid<Patch> patches = new TileGrid<>();

    RainShadow(ShelterMap map, RainDirection direction) {
        this.map = map;
        this.direction = direction;
        path = new RainPath(direction, map.box().minY(), map.box().maxY());
        for (SolidTile tile : map.tiles()) {
            for (int word = tile.firstWord; word < tile.firstWord + tile.words; word++) {
                enlist(tile, word);
            }
        }
    }

    private void enlist(SolidTile tile, int word) {
        int left = tile.tileX * SolidTile.SIDE - ShadowCaster.APRON;
        int back = tile.tileZ * SolidTile.SIDE - ShadowCaster.APRON;
        int span = SolidTile.SIDE - 1 + 2 * ShadowCaster.APRON;
        int minU = (left - ShadowCaster.mostShift(direction.stepsX, tile, word)) >> ShadowCaster.SHIFT;
        int minV = (back - ShadowCaster.mostShift(direction.stepsZ, tile, word)) >> ShadowCaster.SHIFT;
        int maxU = (left + span - ShadowCaster.leastShift(direction.stepsX, tile, word)) >> ShadowCaster.SHIFT;
        int maxV = (back + span - ShadowCaster.leastShift(direction.stepsZ, tile, word)) >> ShadowCaster.SHIFT;
        for (int v = minV; v <= maxV; v++) {
            for (int u = minU; u <= maxU; u++) {
                Patch patch = patches.get(u, v);
                if (patch == null) {
                    patch = new Patch(u, v);
                    patches.add(u, v, patch);
                }
                if (patch.sources.isEmpty() || !tile.equals(patch.sources.get(patch.sources.size() - 1))) {
                    patch.sources.add(tile);
                }
            }
        }
    }

    /** Returns the map whose shadow this is. */
    public ShelterMap map() {
        return map;
    }

    /** Returns the way the rain travels. */
    public RainDirection direction() {
        return direction;
    }

    /** Returns 1 if rain reaches a point in the air, or one that lies on open ground, and 0 if not. */
    public float exposure(double x, double y, double z) {
        int voxelX = map.index(x);
        int layer = map.index(y);
        int voxelZ = map.index(z);
        if (reaches(voxelX, layer, voxelZ)) {
            return 1;
        }
        int standing = map.standingLayer(map.toGrid(x), map.toGrid(y), map.toGrid(z));
        return standing != layer && reaches(voxelX, standing, voxelZ) ? 1 : 0;
    }

    /**
     * Returns how much rain reaches a surface, from 0 to 1, on the side that its normal faces. The soft edge lies on
     * the wet side. The normal may have any length; a zero normal is a point in the air.
     */
    public float exposure(double x, double y, double z, double normalX, double normalY, double normalZ) {
        double length = SurfaceExposure.length(normalX, normalY, normalZ);
        if (length == 0) {
            return exposure(x, y, z);
        }
        return SurfaceExposure.at(
                this,
                map.toGrid(x),
                map.toGrid(y),
                map.toGrid(z),
                normalX / length,
                normalY / length,
                normalZ / length);
    }

    void castAll() {
        List<Patch> all = patches.values();
        Workers.run(
                map.settings().threads(),
                all.size(),
                () -> {
                    ShadowCaster caster = new ShadowCaster(direction, path);
                    return i -> cast(all.get(i), caster);
                },
                share -> {});
    }

    private static int[] cast(Patch patch, ShadowCaster caster) {
        int[] stops = caster.cast(patch.patchU, patch.patchV, patch.sources);
        patch.stops = stops;
        return stops;
    }

    /** Returns whether the ray through the middle of a voxel gets that far. */
    boolean reaches(int x, int layer, int z) {
        return layer > stop(rayU(x, layer), rayV(z, layer));
    }

    int rayU(int x, int layer) {
        return x - RainDirection.shift(direction.stepsX, layer);
    }

    int rayV(int z, int layer) {
        return z - RainDirection.shift(direction.stepsZ, layer);
    }

    /** Returns the highest layer that a ray leaves dry. */
    int stop(int u, int v) {
        int[] stops = stopsAround(u, v);
        return stops[inPatch(u, v) & (stops.length - 1)];
    }

    /** Copies the stops of a square of rays, by rows. */
    void copyStops(int firstU, int firstV, int side, int[] out) {
        for (int row = 0; row < side; row++) {
            int done = 0;
            while (done < side) {
                int u = firstU + done;
                int count = Math.min(side - done, ShadowCaster.SIDE - (u & (ShadowCaster.SIDE - 1)));
                int[] stops = stopsAround(u, firstV + row);
                int to = row * side + done;
                if (stops.length == 1) {
                    Arrays.fill(out, to, to + count, stops[0]);
                } else {
                    System.arraycopy(stops, inPatch(u, firstV + row), out, to, count);
                }
                done += count;
            }
        }
    }

    private static int inPatch(int u, int v) {
        return ((v & (ShadowCaster.SIDE - 1)) << ShadowCaster.SHIFT) | (u & (ShadowCaster.SIDE - 1));
    }

    private int[] stopsAround(int u, int v) {
        Patch patch = patches.get(u >> ShadowCaster.SHIFT, v >> ShadowCaster.SHIFT);
        if (patch == null) {
            return UNSHADOWED;
        }
        // Two threads may both cast a patch. They get the same answer, so neither needs to wait.
        int[] stops = patch.stops;
        return stops != null ? stops : cast(patch, new ShadowCaster(direction, path));
    }
}
