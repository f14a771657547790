package dev.petrichor.shelter;

import dev.petrichor.internal.trace.Cast;
import dev.petrichor.internal.trace.Obstacles;
import dev.petrichor.internal.trace.TriangleSink;
import dev.petrichor.mesh.Bounds;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Voxels that are themselves the level: a game's blocks, or what a file of version 1 holds. It is immutable. */
final class StoredVoxels implements Obstacles, TileSource {
    final TileTrie<SolidTile> tiles;
    final ShelterSettings settings;

    // No solid lies outside these layers. They only ever widen, since narrowing would visit every tile.
    final int lowestLayer;
    final int highestLayer;

    /** No solid lies outside these columns, which only widen too. */
    final Area columns;

    private StoredVoxels(
            TileTrie<SolidTile> tiles, ShelterSettings settings, int lowestLayer, int highestLayer, Area columns) {
        this.columns = columns;
        this.tiles = tiles;
        this.settings = settings;
        this.lowestLayer = lowestLayer;
        this.highestLayer = highestLayer;
    }

    static StoredVoxels of(Collection<SolidTile> tiles, ShelterSettings settings) {
        VoxelBox box = VoxelBox.around(tiles);
        return new StoredVoxels(TileTrie.of(tiles), settings, box.minY(), box.maxY(), Area.under(box));
    }

    @Override
    public @Nullable SolidTile tileAt(int x, int y, int z) {
        return tiles.get(x >> SolidTile.SHIFT, z >> SolidTile.SHIFT);
    }

    boolean isEmpty() {
        return tiles.isEmpty();
    }

    /** Returns whether these came from triangles that are lost, so that the true surfaces lie inside them. */
    boolean standsForTriangles() {
        return !settings.hasBlocks() && !tiles.isEmpty();
    }

    StoredVoxels withBlocks(VoxelBox blocks, BlockSource source) {
        Area touched = Area.under(blocks).inCellsOf(SolidTile.SIDE);
        TileTrie<SolidTile> edited = tiles;
        int lowest = isEmpty() ? Integer.MAX_VALUE : lowestLayer;
        int highest = isEmpty() ? Integer.MIN_VALUE : highestLayer;
        for (int tileZ = touched.minZ(); tileZ < touched.endZ(); tileZ++) {
            for (int tileX = touched.minX(); tileX < touched.endX(); tileX++) {
                SolidTile old = tiles.get(tileX, tileZ);
                SolidTile written = BlockTiles.write(old, tileX, tileZ, blocks, source);
                edited = Objects.equals(old, written) ? edited : edited.with(tileX, tileZ, written);
                lowest = written == null ? lowest : Math.min(lowest, written.lowestLayer);
                highest = written == null ? highest : Math.max(highest, written.highestLayer);
            }
        }
        Area wider = isEmpty() ? Area.under(blocks) : columns.union(Area.under(blocks));
        return edited.equals(tiles) ? this : new StoredVoxels(edited, settings, lowest, highest, wider);
    }

    /**
     * Returns a point's height, or that of the air over the voxels if it may be on the lost surface that they stand for.
     * That lies no lower than the least of what was kept for the columns around.
     */
    double standingHeight(double x, double y, double z) {
        if (!standsForTriangles()) {
            return y;
        }

        int columnX = VoxelSpace.index(settings.toGrid(x));
        int columnZ = VoxelSpace.index(settings.toGrid(z));
        double height = settings.toGrid(y);
        double own = Columns.atOrBelow(this, columnX, height + 1.5, columnZ);
        double lowest = own;
        for (int side = 0; side < 4; side++) {
            int along = 2 * (side & 1) - 1;
            double beside = Columns.atOrBelow(
                    this, columnX + (side < 2 ? along : 0), own + 2, columnZ + (side < 2 ? 0 : along));
            lowest = beside > own - 2 ? Math.min(lowest, beside) : lowest;
        }
        return height >= lowest - 0.01 && height < own + 1 ? settings.toWorld(own + 1) : y;
    }

    /** Returns the tiles by rows. */
    List<SolidTile> inOrder() {
        List<SolidTile> rows = tiles.values();
        rows.sort(Comparator.<SolidTile>comparingInt(tile -> tile.tileZ).thenComparingInt(tile -> tile.tileX));
        return rows;
    }

    double top() {
        return settings.toWorld(highestLayer + 1.0);
    }

    Bounds bounds() {
        double[] box = inWorld(VoxelBox.around(tiles.values()));
        return isEmpty()
                ? Bounds.EMPTY
                : new Bounds(
                        (float) box[0], (float) box[1], (float) box[2], (float) box[3], (float) box[4], (float) box[5]);
    }

    /** Adds a box for each tile that differs from an older table's, and returns false if there are then too many. */
    boolean addChangesSince(StoredVoxels older, int most, List<double[]> changes) {
        return tiles.differencesFrom(older.tiles, (x, z, before, after) -> {
            changes.add(inWorld(TileChange.boxOf(x, z, before, after)));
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

    @Override
    public double cast(
            Cast cast, double x, double y, double z, double alongX, double alongY, double alongZ, double far) {
        double perUnit = 1.0 / settings.voxelSize();
        double t = VoxelRay.firstHit(
                this,
                settings.toGrid(x),
                settings.toGrid(y),
                settings.toGrid(z),
                alongX * perUnit,
                alongY * perUnit,
                alongZ * perUnit,
                far);
        return t <= far ? cast.hit(t, Cast.SOLID) : cast.nothing();
    }

    @Override
    public void gather(TriangleSink sink) {
        if (!isEmpty()) {
            new VoxelFaces(this, sink).gather();
        }
    }
}
