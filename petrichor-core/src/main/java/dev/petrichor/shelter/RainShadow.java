package dev.petrichor.shelter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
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

    // With more changed tiles than this, a fresh start is as quick.
    private static final int MOST_CHANGES = 4096;

    /** A square of rays, and the tiles that may stand in their way. */
    private static final class Patch extends TileTrie.Square {
        final List<SolidTile> sources = new ArrayList<>(4);
        // What an earlier shadow cast here, and the rays for which that no longer holds.
        int[] known = UNSHADOWED;
        Area stale;
        volatile int @Nullable [] stops;

        Patch(int patchU, int patchV) {
            super(patchU, patchV);
            stale = rays();
        }

        Area rays() {
            return Area.square(tileX * ShadowCaster.SIDE, tileZ * ShadowCaster.SIDE, ShadowCaster.SIDE);
        }

        Patch successor(Area changedRays) {
            Patch next = new Patch(tileX, tileZ);
            next.sources.addAll(sources);
            int[] cast = stops;
            next.known = cast != null ? cast : known;
            next.stale = changedRays.intersection(rays()).union(cast != null ? Area.NONE : stale);
            next.stops = next.stale.isEmpty() ? cast : null;
            return next;
        }
    }

    private final ShelterMap map;
    private final RainDirection direction;
    // Made by whoever first asks about a ray, so that a turn of the wind costs the thread that names it nothing.
    // Threads that race make the same.
    private volatile @Nullable Layout layout;

    private record Layout(RainPath path, TileTrie<Patch> patches) {}

    RainShadow(ShelterMap map, RainDirection direction) {
        this.map = map;
        this.direction = direction;
    }

    private RainShadow(RainDirection direction, Layout older, ShelterMap map, List<TileChange> changes) {
        this(map, direction);
        int lowest = older.patches.isEmpty() ? Integer.MAX_VALUE : older.path.lowestLayer;
        int highest = older.patches.isEmpty() ? Integer.MIN_VALUE : older.path.highestLayer;
        TileTrie<Patch> next = older.patches;
        for (TileChange change : changes) {
            next = replaced(next, change);
            lowest = Math.min(lowest, change.box().minY());
            highest = Math.max(highest, change.box().maxY());
        }
        boolean fits = lowest >= older.path.lowestLayer && highest <= older.path.highestLayer;
        RainPath path = fits
                ? older.path
                : new RainPath(direction, lowest, highest, map.settings().hasBlocks());
        layout = new Layout(path, next);
    }

    private Layout layout() {
        Layout known = layout;
        return known != null ? known : layOut();
    }

    private Layout layOut() {
        TileGrid<Patch> made = new TileGrid<>();
        for (SolidTile tile : map.tiles()) {
            for (int word = tile.firstWord; word < tile.firstWord + tile.words; word++) {
                enlist(tile, patchesShaded(tile, word), made);
            }
        }
        VoxelBox box = map.box();
        RainPath path =
                new RainPath(direction, box.minY(), box.maxY(), map.settings().hasBlocks());
        Layout known = new Layout(path, TileTrie.of(made.values()));
        layout = known;
        return known;
    }

    private static void enlist(SolidTile tile, Area shaded, TileGrid<Patch> into) {
        for (int v = shaded.minZ(); v < shaded.endZ(); v++) {
            for (int u = shaded.minX(); u < shaded.endX(); u++) {
                Patch patch = into.get(u, v);
                if (patch == null) {
                    patch = new Patch(u, v);
                    into.add(u, v, patch);
                }
                if (patch.sources.isEmpty() || !tile.equals(patch.sources.get(patch.sources.size() - 1))) {
                    patch.sources.add(tile);
                }
            }
        }
    }

    private Area patchesShaded(SolidTile tile, int word) {
        if (tile.layersIn(word) == 0) {
            return Area.NONE;
        }
        int left = tile.tileX * SolidTile.SIDE;
        int back = tile.tileZ * SolidTile.SIDE;
        return new Area(
                        left - ShadowCaster.mostShift(direction.stepsX, tile, word),
                        back - ShadowCaster.mostShift(direction.stepsZ, tile, word),
                        left + SolidTile.SIDE - ShadowCaster.leastShift(direction.stepsX, tile, word),
                        back + SolidTile.SIDE - ShadowCaster.leastShift(direction.stepsZ, tile, word))
                .grown(ShadowCaster.APRON)
                .inCellsOf(ShadowCaster.SIDE);
    }

    /** Swaps a tile in each patch that it shades or shaded. A patch that is left with none goes. */
    private TileTrie<Patch> replaced(TileTrie<Patch> old, TileChange change) {
        TileGrid<Patch> touched = new TileGrid<>();
        for (SolidTile tile : Arrays.asList(change.before(), change.after())) {
            for (int word = 0; tile != null && word < tile.words; word++) {
                enlist(tile, patchesShaded(tile, tile.firstWord + word), touched);
            }
        }
        Area changedRays = Area.raysThrough(change.box(), this);
        TileTrie<Patch> next = old;
        for (Patch shaded : touched.values()) {
            Patch patch = old.get(shaded.tileX, shaded.tileZ);
            patch = patch == null ? new Patch(shaded.tileX, shaded.tileZ) : patch.successor(changedRays);
            patch.sources.addAll(shaded.sources);
            patch.sources.removeIf(tile -> tile.equals(change.before()));
            next = next.with(patch.tileX, patch.tileZ, patch.sources.isEmpty() ? null : patch);
        }
        return next;
    }

    /**
     * Returns the shadow of another map for the same direction. Where that map is an edit of this one, the two shadows
     * share all that the edit left alone, and only the rays near it are cast again, when they are first asked about.
     */
    public RainShadow following(ShelterMap newer) {
        if (newer.equals(map)) {
            return this;
        }
        Layout known = layout;
        List<TileChange> changes = known == null ? null : TileChange.between(map, newer, MOST_CHANGES);
        return known == null || changes == null
                ? new RainShadow(newer, direction)
                : new RainShadow(direction, known, newer, changes);
    }

    /** Returns a layer below which nothing is solid. */
    int floor() {
        return layout().path.lowestLayer;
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
    public float exposureAt(double x, double y, double z) {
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
    public float exposureAt(double x, double y, double z, double normalX, double normalY, double normalZ) {
        double length = SurfaceExposure.length(normalX, normalY, normalZ);
        if (length == 0) {
            return exposureAt(x, y, z);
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
        List<Patch> all = layout().patches.values();
        // Neighbours read the same tiles, which are then still in the cache.
        all.sort(Comparator.<Patch>comparingInt(patch -> patch.tileZ).thenComparingInt(patch -> patch.tileX));
        Workers.run(
                map.settings().threads(),
                all.size(),
                () -> {
                    ShadowCaster caster = new ShadowCaster();
                    return i -> cast(all.get(i), caster);
                },
                share -> {});
    }

    private int[] cast(Patch patch, ShadowCaster caster) {
        caster.aim(direction, layout().path, map.settings().hasBlocks());
        int[] stops = caster.cast(patch.tileX, patch.tileZ, patch.sources, patch.known, patch.stale);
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

    void copyStops(int firstU, int firstV, int side, int rows, int[] out) {
        copyStops(firstU, firstV, 1, side, rows, out);
    }

    /** Copies the stops of a rectangle of rays that are {@code stride} apart, by rows. */
    void copyStops(int firstU, int firstV, int stride, int side, int rows, int[] out) {
        for (int row = 0; row < rows; ) {
            int v = firstV + row * stride;
            int tall = Math.min(rows - row, raysLeftInPatch(v, stride));
            for (int column = 0; column < side; ) {
                int u = firstU + column * stride;
                int wide = Math.min(side - column, raysLeftInPatch(u, stride));
                int[] stops = stopsAround(u, v);
                for (int i = 0; i < tall; i++) {
                    copyRow(stops, inPatch(u, v + i * stride), stride, out, (row + i) * side + column, wide);
                }
                column += wide;
            }
            row += tall;
        }
    }

    private static int raysLeftInPatch(int ray, int stride) {
        return (~ray & (ShadowCaster.SIDE - 1)) / stride + 1;
    }

    private static void copyRow(int[] stops, int from, int stride, int[] out, int to, int count) {
        if (stops.length == 1) {
            Arrays.fill(out, to, to + count, stops[0]);
        } else if (stride == 1) {
            System.arraycopy(stops, from, out, to, count);
        } else {
            for (int i = 0; i < count; i++) {
                out[to + i] = stops[from + i * stride];
            }
        }
    }

    private static int inPatch(int u, int v) {
        return ((v & (ShadowCaster.SIDE - 1)) << ShadowCaster.SHIFT) | (u & (ShadowCaster.SIDE - 1));
    }

    private int[] stopsAround(int u, int v) {
        Patch patch = layout().patches.get(u >> ShadowCaster.SHIFT, v >> ShadowCaster.SHIFT);
        if (patch == null) {
            return UNSHADOWED;
        }
        // Two threads may both cast a patch. They get the same answer, so neither needs to wait.
        int[] stops = patch.stops;
        return stops != null ? stops : castOnDemand(patch);
    }

    private int[] castOnDemand(Patch patch) {
        ShadowCaster caster = map.spareCaster.getAndSet(null);
        caster = caster == null ? new ShadowCaster() : caster;
        int[] stops = cast(patch, caster);
        map.spareCaster.set(caster);
        return stops;
    }
}
