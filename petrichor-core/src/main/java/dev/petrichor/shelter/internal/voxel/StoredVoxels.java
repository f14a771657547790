package dev.petrichor.shelter.internal.voxel;

import dev.petrichor.mesh.Bounds;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Voxels that are themselves the level: a game's blocks, or what a file of version 1 holds. It is immutable. */
public final class StoredVoxels extends TileSource {
    // Where only a triangle's voxels are left, this many lead clear of them.
    private static final double VOXEL_CLEARANCE = 2;

    public final TileTrie tiles;

    /** No solid lies outside it. It only ever widens, since narrowing would visit every tile. */
    public final VoxelBox extent;

    private StoredVoxels(TileTrie tiles, BakeSettings settings, VoxelBox extent) {
        super(settings);
        this.tiles = tiles;
        this.extent = extent;
    }

    public static StoredVoxels of(Collection<SolidTile> tiles, BakeSettings settings) {
        return new StoredVoxels(TileTrie.of(tiles), settings, VoxelBox.around(tiles));
    }

    @Override
    public @Nullable SolidTile tileAt(int x, int y, int z) {
        return tiles.get(x >> SolidTile.SHIFT, z >> SolidTile.SHIFT);
    }

    public boolean isEmpty() {
        return tiles.isEmpty();
    }

    /** Returns whether these came from triangles that are lost, so that the true surfaces lie inside them. */
    public boolean standsForTriangles() {
        return !settings.hasBlocks() && !tiles.isEmpty();
    }

    /** Returns how far along its normal a true surface may lie inside these voxels. */
    public double clearance() {
        return standsForTriangles() ? VOXEL_CLEARANCE * settings.voxelSize() : 0;
    }

    public StoredVoxels withBlocks(VoxelBox blocks, BlockTiles.@Nullable Source source) {
        VoxelBox touched = blocks.inTiles();
        TileTrie edited = tiles;
        int lowest = isEmpty() ? Integer.MAX_VALUE : extent.minY();
        int highest = isEmpty() ? Integer.MIN_VALUE : extent.maxY();
        for (int tileZ = touched.minZ(); tileZ <= touched.maxZ(); tileZ++) {
            for (int tileX = touched.minX(); tileX <= touched.maxX(); tileX++) {
                SolidTile old = tiles.get(tileX, tileZ);
                SolidTile written = BlockTiles.write(old, tileX, tileZ, blocks, source);
                edited = Objects.equals(old, written) ? edited : edited.with(tileX, tileZ, written);
                lowest = written == null ? lowest : Math.min(lowest, written.lowestLayer);
                highest = written == null ? highest : Math.max(highest, written.highestLayer);
            }
        }
        VoxelBox wide = isEmpty() ? blocks : extent.union(blocks);
        VoxelBox next = new VoxelBox(wide.minX(), lowest, wide.minZ(), wide.maxX(), highest, wide.maxZ());
        return edited.equals(tiles) ? this : new StoredVoxels(edited, settings, next);
    }

    /**
     * Returns a point's height, or that of the air over the voxels if it may be on the lost surface that they stand for.
     * That lies no lower than the least of what was kept for the columns around.
     */
    public double standingHeight(double x, double y, double z) {
        if (!standsForTriangles()) {
            return y;
        }

        int columnX = index(x);
        int columnZ = index(z);
        double height = settings.toGrid(y);
        double own = surfaceAtOrBelow(columnX, height + 1.5, columnZ);
        double lowest = own;
        for (int side = 0; side < 4; side++) {
            int along = 2 * (side & 1) - 1;
            double beside =
                    surfaceAtOrBelow(columnX + (side < 2 ? along : 0), own + 2, columnZ + (side < 2 ? 0 : along));
            lowest = beside > own - 2 ? Math.min(lowest, beside) : lowest;
        }
        return height >= lowest - 0.01 && height < own + 1 ? settings.toWorld(own + 1) : y;
    }

    private double surfaceAtOrBelow(int x, double height, int z) {
        SolidTile tile = tileAt(x, 0, z);
        return tile == null ? Double.NaN : tile.surfaceAtOrBelow(x, height, z);
    }

    /** Returns the tiles by rows. */
    public List<SolidTile> inOrder() {
        List<SolidTile> rows = tiles.values();
        rows.sort(Comparator.<SolidTile>comparingInt(tile -> tile.tileZ).thenComparingInt(tile -> tile.tileX));
        return rows;
    }

    public double top() {
        return settings.toWorld(extent.maxY() + 1.0);
    }

    public Bounds bounds() {
        double[] box = inWorld(VoxelBox.around(tiles.values()));
        return isEmpty()
                ? Bounds.EMPTY
                : new Bounds(
                        (float) box[0], (float) box[1], (float) box[2], (float) box[3], (float) box[4], (float) box[5]);
    }

    /** Adds a box for each tile that differs from an older table's, and returns false if there are then too many. */
    public boolean addChangesSince(StoredVoxels older, int most, List<double[]> changes) {
        return tiles.differencesFrom(older.tiles, (before, after) -> {
            changes.add(inWorld(TileChange.boxOf(before, after)));
            return changes.size() <= most;
        });
    }

    private double[] inWorld(VoxelBox box) {
        return new double[] {
            settings.toWorld(box.minX()),
            settings.toWorld(box.minY()),
            settings.toWorld(box.minZ()),
            settings.toWorld(box.maxX() + 1.0),
            settings.toWorld(box.maxY() + 1.0),
            settings.toWorld(box.maxZ() + 1.0)
        };
    }
}
