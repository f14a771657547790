package dev.petrichor.shelter;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A level as solid voxels: every voxel that a triangle touches, so that no roof is too thin. Outside it is open air.
 *
 * <p>A map is immutable and safe on any thread. Coordinates are in world units with Y up, and queries allocate nothing.
 */
public final class ShelterMap {
    private final ShelterSettings settings;
    private final double voxelsPerUnit;
    private final TileGrid<SolidTile> tiles = new TileGrid<>();
    private final VoxelBox box;
    private final CoverSearch coverSearch;

    ShelterMap(ShelterSettings settings, Collection<SolidTile> unordered) {
        this.settings = settings;
        voxelsPerUnit = 1.0 / settings.voxelSize();
        List<SolidTile> ordered = new ArrayList<>(unordered);
        ordered.sort(Comparator.<SolidTile>comparingInt(tile -> tile.tileZ).thenComparingInt(tile -> tile.tileX));
        for (SolidTile tile : ordered) {
            tiles.add(tile.tileX, tile.tileZ, tile);
        }
        box = boxAround(ordered);
        coverSearch = new CoverSearch(tiles, settings);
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
     * Returns the map that a fresh bake would give, redoing only the tiles that have changed.
     *
     * @param meshes the whole level as it now is
     * @param changed the meshes that were added or removed since this map was baked
     */
    public ShelterMap rebake(Collection<TriangleMesh> meshes, Collection<TriangleMesh> changed) {
        return new ShelterMap(settings, new Voxelizer(meshes, settings).rebake(tiles(), changed));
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
    public Cover cover(double x, double y, double z) {
        int voxelX = index(x);
        int voxelZ = index(z);
        return coverSearch.at(voxelX, standingLayer(voxelX, toGrid(y), voxelZ), voxelZ);
    }

    /** Returns how enclosed a surface is on the side that its normal faces. A zero normal is a point in the air. */
    public Cover cover(double x, double y, double z, double normalX, double normalY, double normalZ) {
        double length = SurfaceExposure.length(normalX, normalY, normalZ);
        if (length == 0) {
            return cover(x, y, z);
        }
        double step =
                SurfaceExposure.clearance(normalX / length, normalY / length, normalZ / length) * settings.voxelSize();
        return cover(x + normalX / length * step, y + normalY / length * step, z + normalZ / length * step);
    }

    /** Returns whether a triangle touches the voxel that holds the point. */
    public boolean isSolid(double x, double y, double z) {
        return solid(index(x), index(y), index(z));
    }

    /**
     * Returns the height of the highest surface at the centre of the column that holds the point, to a thousandth of
     * a voxel, or negative infinity where there is none.
     */
    public double surfaceHeight(double x, double z) {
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
        return tiles().isEmpty()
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

    /** Returns the point's layer, or the air above if the point is in a solid voxel yet on or over its surface. */
    int standingLayer(int x, double gridY, int z) {
        int layer = VoxelSpace.index(gridY);
        SolidTile tile = tileAt(x, z);
        int column = SolidTile.column(x, z);
        if (tile == null || (tile.word(column, layer >> 6) & (1L << layer)) == 0) {
            return layer;
        }
        int top = tile.nextRunTop(column, layer);
        double surface = tile.surface(column, top);
        // A stored surface is the column's centre. On a slope it lies deep in its run, and the edges differ as much.
        double slack = Math.max(4.0 / SolidTile.DEPTH_STEPS, top - surface);
        return gridY >= surface - slack ? top + 1 : layer;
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
        return tiles.values();
    }

    VoxelBox box() {
        return box;
    }

    CoverSearch coverSearch() {
        return coverSearch;
    }

    double toGrid(double world) {
        return VoxelSpace.toGrid(world, voxelsPerUnit);
    }

    double toWorld(double grid) {
        return VoxelSpace.toWorld(grid, settings.voxelSize());
    }

    int index(double world) {
        return VoxelSpace.index(toGrid(world));
    }
}
