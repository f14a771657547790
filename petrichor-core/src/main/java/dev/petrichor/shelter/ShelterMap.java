package dev.petrichor.shelter;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.ShelterAccess;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A level as solid voxels: every voxel that a triangle touches, so that no roof is too thin. Outside it is open air.
 *
 * <p>A map is immutable and safe on any thread. An edit returns a new map, which shares all that it did not change with
 * the old one. Coordinates are in world units with Y up, and queries allocate nothing.
 */
public final class ShelterMap {
    static {
        ShelterAccess.PROVIDED.set(new ShelterInsides());
    }

    // From one column to the next, a surface that climbs more layers than this is a ledge and not a slope.
    private static final int SLOPE_LAYERS = 2;
    // In voxels: a point this little under a surface is on it.
    private static final double ON_SURFACE = 0.01;

    /** Scratch memory for shadows cast on demand, five times a patch's own. Whoever finds it taken makes another. */
    final AtomicReference<@Nullable ShadowCaster> spareCaster;

    private final ShelterSettings settings;
    private final double voxelsPerUnit;
    private final TileTrie<SolidTile> ofMeshes;
    private final TileTrie<SolidTile> ofBlocks;
    // The two together. Where only one has a tile, that is the very same tile.
    private final TileTrie<SolidTile> tiles;
    private final CoverSearch coverSearch;
    // These visit every tile, so an edit must not make them. Threads that race make the same.
    private volatile @Nullable List<SolidTile> ordered;
    private volatile @Nullable VoxelBox box;

    ShelterMap(ShelterSettings settings, Collection<SolidTile> ofMeshes) {
        this(settings, TileTrie.of(ofMeshes), TileTrie.empty(), null);
    }

    private ShelterMap(
            ShelterSettings settings,
            TileTrie<SolidTile> ofMeshes,
            TileTrie<SolidTile> ofBlocks,
            @Nullable ShelterMap older) {
        this.settings = settings;
        spareCaster = older == null ? new AtomicReference<>() : older.spareCaster;
        this.ofMeshes = ofMeshes;
        this.ofBlocks = ofBlocks;
        voxelsPerUnit = 1.0 / settings.voxelSize();
        tiles = ofBlocks.isEmpty() ? ofMeshes : older == null || ofMeshes.isEmpty() ? ofBlocks : merged(older);
        coverSearch = new CoverSearch(tiles, settings);
    }

    static ShelterMap ofBlocks(ShelterSettings settings, Collection<SolidTile> tiles) {
        return new ShelterMap(settings, TileTrie.empty(), TileTrie.of(tiles), null);
    }

    private TileTrie<SolidTile> merged(ShelterMap older) {
        List<int[]> places = new ArrayList<>();
        TileTrie.Difference<SolidTile> note = (x, z, before, after) -> places.add(new int[] {x, z});
        ofMeshes.differencesFrom(older.ofMeshes, note);
        ofBlocks.differencesFrom(older.ofBlocks, note);
        TileTrie<SolidTile> both = older.tiles;
        for (int[] at : places) {
            both = both.with(at[0], at[1], BlockTiles.union(ofMeshes.get(at[0], at[1]), ofBlocks.get(at[0], at[1])));
        }
        return both;
    }

    private static VoxelBox boxAround(List<SolidTile> tiles) {
        var x = tiles.stream().mapToInt(tile -> tile.tileX).summaryStatistics();
        var z = tiles.stream().mapToInt(tile -> tile.tileZ).summaryStatistics();
        return tiles.isEmpty()
                ? new VoxelBox(0, 0, 0, 0, 0, 0)
                : new VoxelBox(
                        x.getMin() * SolidTile.SIDE,
                        tiles.stream().mapToInt(tile -> tile.lowestLayer).min().orElseThrow(),
                        z.getMin() * SolidTile.SIDE,
                        (x.getMax() + 1) * SolidTile.SIDE - 1,
                        tiles.stream().mapToInt(tile -> tile.highestLayer).max().orElseThrow(),
                        (z.getMax() + 1) * SolidTile.SIDE - 1);
    }

    /** Returns a map of open sky, to which blocks can be added if the settings {@link ShelterSettings#withBlocks allow}. */
    public static ShelterMap empty(ShelterSettings settings) {
        return new ShelterMap(settings, List.of());
    }

    /**
     * Voxelizes the meshes. Triangles block rain from both sides.
     *
     * @throws IllegalArgumentException at once, if the map would not fit in memory or in the limits of size
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public static ShelterMap bake(Collection<TriangleMesh> meshes, ShelterSettings settings) {
        return bake(meshes, settings, share -> {});
    }

    /** Bakes likewise, and reports the share done, from 0 to 1, on the calling thread. */
    public static ShelterMap bake(Collection<TriangleMesh> meshes, ShelterSettings settings, DoubleConsumer progress) {
        return new ShelterMap(settings, new Voxelizer(meshes, settings).bake(progress));
    }

    /**
     * Returns about how many bytes {@link #bake} would take at its height, in a small part of its time.
     *
     * @throws IllegalArgumentException where the bake would
     */
    static long bytesToBake(Collection<TriangleMesh> meshes, ShelterSettings settings) {
        return new Voxelizer(meshes, settings).sort().bytes();
    }

    /**
     * Returns the map that a fresh bake would give, redoing only the tiles that have changed. Blocks stay.
     *
     * @param meshes the whole level as it now is
     * @param changed the meshes that were added or removed since this map was baked
     */
    public ShelterMap rebake(Collection<TriangleMesh> meshes, Collection<TriangleMesh> changed) {
        return new ShelterMap(settings, new Voxelizer(meshes, settings).rebake(ofMeshes, changed), ofBlocks, this);
    }

    /** Returns the map with one block set or cleared. See {@link #withBlocks}. */
    public ShelterMap withBlock(int x, int y, int z, boolean shelters) {
        return withBlocks(x, y, z, 1, 1, 1, shelters ? (atX, atY, atZ) -> true : BlockSource.AIR);
    }

    /**
     * Returns the map with a box of blocks, such as a chunk, read from a source before this returns. {@link
     * BlockSource#AIR} clears the box and frees its memory. The cost follows the box and not the map, and if no block
     * changes, this very map comes back.
     *
     * @param x the index of the box's lowest block along X, as are {@code y} and {@code z} along theirs
     * @throws IllegalStateException unless the settings {@link ShelterSettings#hasBlocks have blocks}
     * @throws IllegalArgumentException if a size is under 1, or the box reaches over 8,388,608 blocks sideways from the
     *     origin or outside the heights -8192 to 8191, or would not fit in memory
     */
    public ShelterMap withBlocks(int x, int y, int z, int width, int height, int depth, BlockSource source) {
        if (!settings.hasBlocks()) {
            throw new IllegalStateException("this map is not on a grid of blocks; use settings made withBlocks");
        }
        VoxelBox blocks = BlockTiles.checkedBox(x, y, z, width, height, depth);
        Area touched = Area.under(blocks).inCellsOf(SolidTile.SIDE);
        TileTrie<SolidTile> edited = ofBlocks;
        for (int tileZ = touched.minZ(); tileZ < touched.endZ(); tileZ++) {
            for (int tileX = touched.minX(); tileX < touched.endX(); tileX++) {
                SolidTile old = ofBlocks.get(tileX, tileZ);
                SolidTile written = BlockTiles.write(old, tileX, tileZ, blocks, source);
                edited = Objects.equals(old, written) ? edited : edited.with(tileX, tileZ, written);
            }
        }
        return edited.equals(ofBlocks) ? this : new ShelterMap(settings, ofMeshes, edited, this);
    }

    /**
     * Returns this map's triangles with another's blocks, so that a bake on one thread need not hold up edits on another.
     *
     * @throws IllegalArgumentException if the two differ in voxel size, overhang reach or kind of grid
     */
    ShelterMap withBlocksOf(ShelterMap other) {
        if (!settings.sharesGridWith(other.settings)) {
            throw new IllegalArgumentException("the two maps were made with different settings");
        }
        return other.ofBlocks.equals(ofBlocks) ? this : new ShelterMap(settings, ofMeshes, other.ofBlocks, other);
    }

    /** Casts the whole shadow for rain that travels this way. Its queries allocate nothing. */
    public RainShadow shadow(RainDirection direction) {
        RainShadow shadow = shadowOnDemand(direction);
        shadow.castAll();
        return shadow;
    }

    /**
     * Returns the same shadow uncast. The first query of each patch of 64 by 64 rays casts it and allocates its
     * memory, so a large world pays only for the places that are asked about.
     */
    public RainShadow shadowOnDemand(RainDirection direction) {
        return new RainShadow(this, direction);
    }

    /** Returns how enclosed a point is. A point on open ground is open. */
    public Cover coverAt(double x, double y, double z) {
        return coverSearch.at(index(x), standingLayer(toGrid(x), toGrid(y), toGrid(z)), index(z));
    }

    /** Returns how enclosed a surface is on the side that its normal faces. A zero normal is a point in the air. */
    public Cover coverAt(double x, double y, double z, double normalX, double normalY, double normalZ) {
        double length = SurfaceExposure.length(normalX, normalY, normalZ);
        if (length == 0) {
            return coverAt(x, y, z);
        }
        double step = SurfaceExposure.clearance(settings, normalX / length, normalY / length, normalZ / length)
                * settings.voxelSize();
        return coverAt(x + normalX / length * step, y + normalY / length * step, z + normalZ / length * step);
    }

    /** Returns whether the voxel that holds the point is a block, or is touched by a triangle. */
    public boolean isSolidAt(double x, double y, double z) {
        return solid(index(x), index(y), index(z));
    }

    /**
     * Returns the height of the highest surface at the centre of the column that holds the point, to a thousandth of
     * a voxel, or negative infinity where there is none.
     */
    public double surfaceHeightAt(double x, double z) {
        SolidTile tile = tileAt(index(x), index(z));
        int column = SolidTile.column(index(x), index(z));
        return tile == null || tile.top(column) == VoxelSpace.NOTHING
                ? Double.NEGATIVE_INFINITY
                : toWorld(tile.surface(column, tile.top(column)));
    }

    /** Returns the settings that the map was baked with. */
    public ShelterSettings settings() {
        return settings;
    }

    /** Returns a box that holds every solid voxel, rounded out sideways to whole tiles. */
    public Bounds bounds() {
        VoxelBox box = box();
        return tiles.isEmpty()
                ? Bounds.EMPTY
                : new Bounds(
                        (float) toWorld(box.minX()),
                        (float) toWorld(box.minY()),
                        (float) toWorld(box.minZ()),
                        (float) toWorld(box.maxX() + 1),
                        (float) toWorld(box.maxY() + 1),
                        (float) toWorld(box.maxZ() + 1));
    }

    /** Counts the solid voxels. */
    public long solidVoxels() {
        long count = 0;
        for (SolidTile tile : tiles()) {
            for (long word : tile.bits) {
                count += (long) Long.bitCount(word) * (tile.isUniform() ? SolidTile.COLUMNS : 1);
            }
        }
        return count;
    }

    /** Returns a point's layer, or the air above if the point is in a solid voxel yet on or over its surface. */
    int standingLayer(double gridX, double gridY, double gridZ) {
        int x = VoxelSpace.index(gridX);
        int layer = VoxelSpace.index(gridY);
        int z = VoxelSpace.index(gridZ);
        SolidTile tile = tileAt(x, z);
        int column = SolidTile.column(x, z);
        if (tile == null || (tile.word(column, layer >> 6) & (1L << layer)) == 0) {
            return layer;
        }
        int top = tile.nextRunTop(column, layer);
        if (top - layer > SLOPE_LAYERS) {
            return layer;
        }
        if (settings.hasBlocks()) {
            return gridY >= tile.surface(column, top) - ON_SURFACE ? top + 1 : layer;
        }
        // A stored surface is that of the column's centre, and its neighbours tell how it slopes from there.
        double centre = tile.surface(column, top);
        double alongX = dip(centre, surfaceNear(x - 1, top, z), surfaceNear(x + 1, top, z), gridX - x - 0.5);
        double alongZ = dip(centre, surfaceNear(x, top, z - 1), surfaceNear(x, top, z + 1), gridZ - z - 0.5);
        return gridY >= centre + alongX + alongZ - ON_SURFACE ? top + 1 : layer;
    }

    /** Returns the height to add at an offset from a centre: by the gentler of the two sides, or down a ridge. */
    private static double dip(double centre, double before, double after, double offset) {
        double fromBefore = (centre - before) * offset;
        double fromAfter = (after - centre) * offset;
        if (Double.isNaN(before) || Double.isNaN(after)) {
            return Double.isNaN(before) ? (Double.isNaN(after) ? 0 : fromAfter) : fromBefore;
        }
        if (fromBefore * fromAfter < 0) {
            return Math.min(fromBefore, fromAfter);
        }
        return Math.abs(fromBefore) < Math.abs(fromAfter) ? fromBefore : fromAfter;
    }

    /** Returns the surface of a column that could continue one in this layer, or NaN. */
    private double surfaceNear(int x, int layer, int z) {
        SolidTile tile = tileAt(x, z);
        int top = tile == null ? VoxelSpace.NOTHING : tile.nextRunTop(SolidTile.column(x, z), layer - SLOPE_LAYERS);
        return tile == null || Math.abs(top - layer) > SLOPE_LAYERS
                ? Double.NaN
                : tile.surface(SolidTile.column(x, z), top);
    }

    boolean solid(int x, int y, int z) {
        SolidTile tile = tileAt(x, z);
        return tile != null && (tile.word(SolidTile.column(x, z), y >> 6) & (1L << y)) != 0;
    }

    @Nullable
    SolidTile tileAt(int x, int z) {
        return tiles.get(x >> SolidTile.SHIFT, z >> SolidTile.SHIFT);
    }

    /** Returns the tiles by rows. */
    List<SolidTile> tiles() {
        List<SolidTile> rows = ordered;
        if (rows == null) {
            rows = tiles.values();
            rows.sort(Comparator.<SolidTile>comparingInt(tile -> tile.tileZ).thenComparingInt(tile -> tile.tileX));
            ordered = rows;
        }
        return rows;
    }

    TileTrie<SolidTile> table() {
        return tiles;
    }

    VoxelBox box() {
        VoxelBox around = box;
        if (around == null) {
            around = boxAround(tiles());
            box = around;
        }
        return around;
    }

    CoverSearch coverSearch() {
        return coverSearch;
    }

    double toGrid(double world) {
        return world * voxelsPerUnit + settings.gridOrigin();
    }

    double toWorld(double grid) {
        return (grid - settings.gridOrigin()) * settings.voxelSize();
    }

    int index(double world) {
        return VoxelSpace.index(toGrid(world));
    }
}
