package dev.petrichor.shelter.internal.level;

import dev.petrichor.internal.trace.Obstacles;
import dev.petrichor.internal.trace.PlacementTree;
import dev.petrichor.internal.trace.Ray;
import dev.petrichor.internal.trace.RayQuery;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.geometry.TriangleSink;
import dev.petrichor.shelter.internal.voxel.BakeSettings;
import dev.petrichor.shelter.internal.voxel.BlockTiles;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.StoredVoxels;
import dev.petrichor.shelter.internal.voxel.TileTrie;
import dev.petrichor.shelter.internal.voxelize.VoxelSizes;
import dev.petrichor.shelter.internal.voxelize.Voxelizer;
import java.util.Collection;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** All of a map that stops rain: its meshes within the settings' bounds, and its stored voxels. It is immutable. */
public final class LevelObstacles implements Obstacles {

    public final PlacementTree meshes;
    public final StoredVoxels stored;
    public final BakeSettings settings;
    private final double @Nullable [] clip;

    public LevelObstacles(PlacementTree meshes, StoredVoxels stored, BakeSettings settings) {
        this.meshes = meshes;
        this.stored = stored;
        this.settings = settings;
        Bounds box = settings.bounds();
        // A floor that lies in a face of the bounds is within them.
        double slack = 1e-3 * settings.unitsPerMetre();
        clip = box.equals(Bounds.EVERYWHERE)
                ? null
                : new double[] {
                    box.minX() - slack,
                    box.minY() - slack,
                    box.minZ() - slack,
                    box.maxX() + slack,
                    box.maxY() + slack,
                    box.maxZ() + slack
                };
    }

    /** Returns a level of stored voxels alone. */
    public static LevelObstacles of(Collection<SolidTile> tiles, BakeSettings settings) {
        return new LevelObstacles(PlacementTree.EMPTY, StoredVoxels.of(tiles, settings), settings);
    }

    /** Returns the level without some meshes and with some more, or this one if that changes nothing. */
    public LevelObstacles edited(
            Collection<TriangleMesh> removed, Collection<TriangleMesh> added, DoubleConsumer progress) {
        List<TriangleMesh> kept = added.stream()
                .filter(mesh -> !mesh.bounds().intersection(settings.bounds()).isEmpty())
                .toList();
        PlacementTree next = meshes.edited(removed, kept, settings.threads(), progress);
        return next.equals(meshes) ? this : new LevelObstacles(next, stored, settings);
    }

    /** Makes all the voxels at once, the stored ones included. Other settings than its own need a level with none stored. */
    public List<SolidTile> allTiles(BakeSettings grid) {
        TileTrie tiles = stored.tiles;
        for (SolidTile tile : new Voxelizer(meshes.meshes(), grid).bake()) {
            tiles = tiles.with(tile.tileX, tile.tileZ, BlockTiles.union(tile, tiles.get(tile.tileX, tile.tileZ)));
        }
        return tiles.values();
    }

    /** Returns its settings, with larger voxels if it is too vast to be voxelized at once. */
    public BakeSettings coarsenedSettings() {
        float metre = settings.unitsPerMetre();
        float size = VoxelSizes.suggest(meshes.meshes(), settings.bounds(), metre);
        boolean vast = size > BakeSettings.VOXEL_METRES * metre && size > settings.voxelSize();
        return vast && stored.isEmpty()
                ? new BakeSettings(
                        size, metre, settings.overhangReach(), settings.bounds(), settings.threads(), false, false)
                : settings;
    }

    @Override
    public double cast(Ray ray, double far) {
        double answer = clip == null ? meshes.cast(ray, far) : castWithin(clip, ray, far);
        double left = ray.query.remaining(answer, far);
        return left < 0 || stored.isEmpty() ? answer : ray.query.combine(answer, VoxelRay.cast(stored, ray, left));
    }

    private double castWithin(double[] box, Ray ray, double far) {
        double from = ray.entry(box);
        double to = Math.min(far, ray.exit(box));
        if (!(from <= to)) {
            return ray.query.nothing();
        }
        double answer = meshes.cast(ray.after(from), to - from);
        return ray.query == RayQuery.FIRST_SOLID ? from + answer : answer;
    }

    @Override
    public void gather(TriangleSink sink) {
        sink.setBounds(clip);
        meshes.gather(sink);
        sink.setBounds(null);
        if (!stored.isEmpty()) {
            new VoxelFaces(stored, sink).gather();
        }
    }

    /** Returns a height that nothing is above. */
    public double top() {
        double[] box = meshes.box();
        return Math.max(box == null ? 0 : box[4], stored.top());
    }

    public Bounds bounds() {
        Bounds ofMeshes = TriangleMesh.boundsOf(meshes.meshes()).intersection(settings.bounds());
        return (ofMeshes.isEmpty() ? Bounds.EMPTY : ofMeshes).union(stored.bounds());
    }

    /** Returns boxes around all that differs from an older level, or null if there are more than this. */
    @Nullable
    public List<double[]> changesSince(LevelObstacles older, int most) {
        boolean comparable =
                settings.sharesGridWith(older.settings) && settings.bounds().equals(older.settings.bounds());
        List<double[]> changes = comparable ? meshes.changesSince(older.meshes, most) : null;
        return changes != null && stored.addChangesSince(older.stored, most, changes) ? changes : null;
    }
}
