package dev.petrichor.shelter;

import dev.petrichor.internal.trace.Coordinates;
import dev.petrichor.internal.trace.Obstacles;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.geometry.Occluder;
import dev.petrichor.shelter.geometry.VoxelGrid;
import dev.petrichor.shelter.internal.cover.LazyVoxels;
import dev.petrichor.shelter.internal.exposure.Exposure;
import dev.petrichor.shelter.internal.level.LevelObstacles;
import dev.petrichor.shelter.internal.voxel.BakeSettings;
import dev.petrichor.shelter.internal.voxel.BlockTiles;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.StoredVoxels;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What keeps the rain off: a level's triangles and blocks. Rays against them decide what gets wet, exactly and in a world
 * of any size. Voxels, made where they are first asked about, say how enclosed a place is. Outside is open air.
 *
 * <p>A map is immutable and safe on any thread. An edit returns a new map, which shares all that it did not change with
 * the old one. Coordinates are in world units with Y up. Queries allocate nothing but the voxels of a new place,
 * and throw {@link IllegalArgumentException} for a point or a direction that is not finite.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class ShelterMap {
    private static final Cover[] COVER_OF_RANK = Cover.values();

    final LevelObstacles level;
    final LazyVoxels voxels;
    private final ShelterSettings settings;
    private final Exposure exposure;

    ShelterMap(LevelObstacles level) {
        this(new ShelterSettings(level.settings), level, new LazyVoxels(level));
    }

    private ShelterMap(ShelterSettings settings, LevelObstacles level, LazyVoxels voxels) {
        this.settings = settings;
        this.level = level;
        this.voxels = voxels;
        exposure = new Exposure(level, level.stored);
    }

    /** Returns a map of open sky, to which blocks can be added if the settings {@link ShelterSettings#withBlocks allow}. */
    public static ShelterMap empty(ShelterSettings settings) {
        LevelObstacles level = LevelObstacles.of(List.of(), settings.values);
        return new ShelterMap(settings, level, new LazyVoxels(level));
    }

    /**
     * Indexes the meshes, which the map goes on using. Triangles block rain from both sides. Meshes that are {@linkplain
     * TriangleMesh#placed placed} from one source cost its time and memory once.
     *
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public static ShelterMap bake(Collection<TriangleMesh> meshes, ShelterSettings settings) {
        return bake(meshes, settings, share -> {});
    }

    /** Bakes likewise, and reports the share done, from 0 to 1, on the calling thread. */
    public static ShelterMap bake(Collection<TriangleMesh> meshes, ShelterSettings settings, DoubleConsumer progress) {
        ShelterMap empty = empty(settings);
        return empty.with(empty.level.edited(List.of(), meshes, progress));
    }

    /**
     * Returns the map without some meshes and with some more. The cost follows the change and not the map.
     *
     * @param removed the very objects that were given before; any others are ignored
     */
    public ShelterMap edited(Collection<TriangleMesh> removed, Collection<TriangleMesh> added) {
        return with(level.edited(removed, added, share -> {}));
    }

    /**
     * Returns the map that a fresh bake would give, and redoes only what has changed. Blocks stay.
     *
     * @param meshes the whole level as it now is
     * @param changed the meshes that were added or removed since this map was baked
     */
    public ShelterMap rebake(Collection<TriangleMesh> meshes, Collection<TriangleMesh> changed) {
        if (level.stored.standsForTriangles()) {
            return bake(meshes, settings);
        }
        List<TriangleMesh> held = level.meshes.meshes();
        Set<TriangleMesh> unchanged = new HashSet<>(held);
        unchanged.retainAll(new HashSet<>(meshes));
        changed.forEach(unchanged::remove);
        return edited(
                held.stream().filter(mesh -> !unchanged.contains(mesh)).toList(),
                meshes.stream().filter(mesh -> !unchanged.contains(mesh)).toList());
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
    @SuppressWarnings("ReferenceEquality") // Only that one source is known to be empty without asking.
    public ShelterMap withBlocks(int x, int y, int z, int width, int height, int depth, BlockSource source) {
        if (!settings.hasBlocks()) {
            throw new IllegalStateException("this map is not on a grid of blocks; use settings made withBlocks");
        }
        return with(level.stored.withBlocks(
                BlockTiles.checkedBox(x, y, z, width, height, depth),
                source == BlockSource.AIR ? null : source::shelters));
    }

    /**
     * Returns this map's triangles with another's blocks, so that a bake on one thread need not hold up edits on another.
     *
     * @throws IllegalArgumentException if the two differ in voxel size, overhang reach or kind of grid
     * @hidden
     */
    public ShelterMap withBlocksOf(ShelterMap other) {
        if (!level.settings.sharesGridWith(other.level.settings)) {
            throw new IllegalArgumentException("the two maps were made with different settings");
        }
        return with(other.level.stored);
    }

    /**
     * Returns the same level for a world with another number of units to the metre, or this map if that is its own. A map
     * that was read from a file of version 1 or 2 does not know its units, and comes back as it is.
     *
     * @throws IllegalArgumentException if that number, or its voxels in the new units, would be under 1e-6 or over 1e6
     * @hidden
     */
    public ShelterMap inUnits(float unitsPerMetre) {
        if (unitsPerMetre == settings.unitsPerMetre()
                || level.settings.unitsGuessed()
                || level.stored.standsForTriangles()) {
            return this;
        }
        BakeSettings scaled = level.settings.inUnits(unitsPerMetre);
        double factor = unitsPerMetre / (double) settings.unitsPerMetre();
        List<TriangleMesh> meshes = level.meshes.meshes().stream()
                .map(mesh -> mesh.placed(factor, 0, 0, 0, 0, factor, 0, 0, 0, 0, factor, 0))
                .toList();
        return new ShelterMap(LevelObstacles.of(level.stored.inOrder(), scaled)).edited(List.of(), meshes);
    }

    private ShelterMap with(StoredVoxels stored) {
        return stored.equals(level.stored) ? this : with(new LevelObstacles(level.meshes, stored, level.settings));
    }

    private ShelterMap with(LevelObstacles edited) {
        return edited.equals(level) ? this : new ShelterMap(settings, edited, voxels.after(edited));
    }

    /** Returns the map's shadow in rain that travels this way. It costs nothing to make, since each query casts its ray. */
    public RainShadow shadow(RainDirection direction) {
        return new RainShadow(this, direction);
    }

    /** Returns the same as {@link #shadow}. */
    public RainShadow shadowOnDemand(RainDirection direction) {
        return shadow(direction);
    }

    /**
     * Returns the share of the rain from a direction that reaches a surface, on the side that its normal faces: 0 or 1,
     * but for cutouts. The normal may have any length, and a zero one is a point in the air.
     */
    public float exposureAt(
            RainDirection direction, double x, double y, double z, double normalX, double normalY, double normalZ) {
        Coordinates.checkSurface(x, y, z, normalX, normalY, normalZ);
        return exposure.at(direction.slopeX(), direction.slopeZ(), x, y, z, normalX, normalY, normalZ, false);
    }

    /**
     * Returns the same with a soft edge: rain that scatters a little reaches 6 cm into a shadow for each metre of its roof's
     * height, and 40 cm at the most. It never passes a wall.
     */
    public float softExposureAt(
            RainDirection direction, double x, double y, double z, double normalX, double normalY, double normalZ) {
        Coordinates.checkSurface(x, y, z, normalX, normalY, normalZ);
        return exposure.at(direction.slopeX(), direction.slopeZ(), x, y, z, normalX, normalY, normalZ, true);
    }

    /** Returns how enclosed a point is. A point on open ground is open. */
    public Cover coverAt(double x, double y, double z) {
        return coverAt(x, y, z, 0, 0, 0);
    }

    /** Returns how enclosed a surface is on the side that its normal faces. A zero normal is a point in the air. */
    public Cover coverAt(double x, double y, double z, double normalX, double normalY, double normalZ) {
        Coordinates.checkSurface(x, y, z, normalX, normalY, normalZ);
        return exposure.isOpenOverhead(x, y, z, normalX, normalY, normalZ)
                ? Cover.OPEN
                : COVER_OF_RANK[voxels.coverUnderARoof(x, y, z, normalX, normalY, normalZ)];
    }

    /** Returns whether open air lies on two opposite sides of a point, within 128 voxels, as under a roof with no walls. */
    public boolean hasDraughtAt(double x, double y, double z) {
        Coordinates.checkPoint(x, y, z);
        return voxels.search.hasDraught(voxels.index(x), voxels.index(y), voxels.index(z));
    }

    /** Returns whether the voxel that holds the point is a block, or is touched by a solid triangle. */
    public boolean isSolidAt(double x, double y, double z) {
        Coordinates.checkPoint(x, y, z);
        return voxels.search.isSolid(voxels.index(x), voxels.index(y), voxels.index(z));
    }

    /** Returns the height of the highest solid surface at a place, or negative infinity where there is none. */
    public double surfaceHeightAt(double x, double z) {
        Coordinates.checkPlace(x, z);
        double above = level.top() + settings.voxelSize();
        return above - distanceAlong(x, above, z, 0, -1, 0);
    }

    /** Returns how far it is from a point along a unit direction to the first solid surface, or infinity. */
    public double distanceAlong(double x, double y, double z, double towardX, double towardY, double towardZ) {
        Coordinates.checkRay(x, y, z, towardX, towardY, towardZ);
        return level.distanceAlong(x, y, z, towardX, towardY, towardZ, Obstacles.ENDLESS);
    }

    /** Returns the settings that the map was baked with. */
    public ShelterSettings settings() {
        return settings;
    }

    /** Returns a box that holds all that shelters. Blocks are rounded out sideways to whole tiles of 32. */
    public Bounds bounds() {
        return level.bounds();
    }

    /**
     * Counts the solid voxels. That makes them all, which takes time and memory in proportion to the level's area.
     *
     * @throws IllegalArgumentException at once, if they would not fit in memory
     */
    public long solidVoxels() {
        return level.allTiles(level.settings).stream()
                .mapToLong(SolidTile::solidVoxels)
                .sum();
    }

    /**
     * Returns its triangles and the faces of its blocks, for a renderer.
     * @hidden
     */
    public Occluder occluder() {
        return level;
    }

    /**
     * Returns how far, in world units, a true surface may lie inside the {@link #occluder}: 0, but for a file of version 1,
     * which kept only voxels.
     * @hidden
     */
    public double occluderTolerance() {
        return level.stored.clearance();
    }

    /**
     * Returns boxes around all that differs from an older map, each as its least X, Y and Z and then its greatest. Returns
     * null if there are more than {@code most}, or if the settings differ. The cost follows the edits between the two.
     * @hidden
     */
    public @Nullable List<double[]> changesSince(ShelterMap older, int most) {
        return level.changesSince(older.level, most);
    }

    /**
     * Returns its voxels, for a renderer. Each tile is made when it is first asked for.
     * @hidden
     */
    public VoxelGrid voxels() {
        return voxels;
    }

    /**
     * Makes all its voxels at once. They are larger than its own if its surface would take over 20 million.
     *
     * @param box takes the least X, Y and Z of the solid ones, and then the greatest, rounded out sideways to whole tiles
     * @throws IllegalArgumentException at once, if they would not fit in memory
     * @hidden
     */
    public VoxelGrid allVoxels(int[] box) {
        BakeSettings grid = level.coarsenedSettings();
        List<SolidTile> tiles = level.allTiles(grid);
        VoxelBox all = VoxelBox.around(tiles);
        System.arraycopy(
                new int[] {all.minX(), all.minY(), all.minZ(), all.maxX(), all.maxY(), all.maxZ()}, 0, box, 0, 6);
        return StoredVoxels.of(tiles, grid);
    }
}
