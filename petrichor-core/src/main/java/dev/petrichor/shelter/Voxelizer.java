package dev.petrichor.shelter;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A bake from end to end: checks the size, sorts triangles into tiles, and voxelizes the tiles in parallel. */
final class Voxelizer {
    private static final int STRETCH = 2048;
    // Sorting fewer takes less time than starting a thread for them.
    private static final int TRIANGLES_PER_THREAD = 16_384;

    /** Some triangles of one mesh, which one thread sorts. */
    private record Stretch(int mesh, int first, int end) {
        void addTo(TriangleBins bins, List<TriangleMesh> meshes) {
            bins.add(meshes.get(mesh), mesh, first, end);
        }
    }

    private final ShelterSettings settings;
    private final List<TriangleMesh> meshes;
    private final double voxelsPerUnit;
    private final VoxelBox limits;

    Voxelizer(Collection<TriangleMesh> meshes, ShelterSettings settings) {
        this.settings = settings;
        this.meshes = meshes.stream().map(this::onGrid).toList();
        voxelsPerUnit = 1.0 / settings.voxelSize();
        limits = VoxelBox.around(onGrid(settings.bounds()), voxelsPerUnit, 0);
        checkSize();
    }

    /** The stages take voxel centres to lie on multiples of the size. Among blocks, triangles are moved to suit. */
    private TriangleMesh onGrid(TriangleMesh mesh) {
        if (!settings.hasBlocks()) {
            return mesh;
        }
        float[] moved = mesh.positions().clone();
        for (int i = 0; i < moved.length; i++) {
            moved[i] -= settings.voxelSize() / 2;
        }
        return new TriangleMesh(moved, mesh.indices());
    }

    private Bounds onGrid(Bounds box) {
        float by = settings.hasBlocks() ? settings.voxelSize() / 2 : 0;
        return new Bounds(
                box.minX() - by, box.minY() - by, box.minZ() - by, box.maxX() - by, box.maxY() - by, box.maxZ() - by);
    }

    private void checkSize() {
        Bounds kept = Bounds.EMPTY;
        for (TriangleMesh mesh : meshes) {
            Bounds part = mesh.bounds().intersection(onGrid(settings.bounds()));
            kept = part.isEmpty() ? kept : kept.union(part);
        }
        if (kept.isEmpty()) {
            return;
        }
        VoxelBox box = VoxelBox.around(kept, voxelsPerUnit, 1);
        String problem = box.height() > VoxelSpace.MOST_LAYERS
                ? "be over " + VoxelSpace.MOST_LAYERS + " voxels tall"
                : box.farthest() > VoxelSpace.FARTHEST
                        ? "reach over " + VoxelSpace.FARTHEST + " voxels from the origin"
                        : null;
        if (problem != null) {
            throw new IllegalArgumentException("at a voxel size of " + settings.voxelSize() + " the map would "
                    + problem + ", which needs too much memory; use a larger voxel size or smaller bounds");
        }
        if (settings.hasBlocks() && !box.isWithinBlockHeights()) {
            throw new IllegalArgumentException("the triangles reach from block " + box.minY() + " to " + box.maxY()
                    + ", beyond the heights -8192 to 8191 of a grid of blocks; move them, or use smaller bounds");
        }
    }

    /** Returns every tile. */
    List<SolidTile> bake(DoubleConsumer progress) {
        return voxelize(sort().all(), progress);
    }

    /** The first stage alone, which finds the tiles. */
    TriangleBins sort() {
        List<Stretch> stretches = new ArrayList<>();
        long triangles = 0;
        for (int i = 0; i < meshes.size(); i++) {
            int count = meshes.get(i).grid() == null ? meshes.get(i).triangleCount() : 1;
            for (int first = 0; first < count; first += STRETCH) {
                stretches.add(new Stretch(i, first, Math.min(count, first + STRETCH)));
            }
            triangles += count;
        }
        TriangleBins blank = new TriangleBins(settings.voxelSize(), limits, null);
        Queue<TriangleBins> sorted = new ConcurrentLinkedQueue<>();
        Workers.run(
                (int) Math.min(settings.threads(), 1 + triangles / TRIANGLES_PER_THREAD),
                stretches.size(),
                () -> {
                    TriangleBins own = blank.sibling();
                    sorted.add(own);
                    return i -> stretches.get(i).addTo(own, meshes);
                },
                share -> {});
        TriangleBins bins = sorted.remove();
        while (!sorted.isEmpty()) {
            bins.absorb(sorted.remove());
        }
        return bins;
    }

    /** Returns the tiles: made anew where a changed mesh touches one, and otherwise the old one itself. */
    TileTrie<SolidTile> rebake(TileTrie<SolidTile> old, Collection<TriangleMesh> changed) {
        TriangleBins stale = new TriangleBins(settings.voxelSize(), limits, null);
        for (TriangleMesh mesh : changed) {
            stale.add(onGrid(mesh), 0);
        }
        TriangleBins bins = new TriangleBins(settings.voxelSize(), limits, stale);
        for (int i = 0; i < meshes.size(); i++) {
            if (mayTouch(meshes.get(i), stale)) {
                bins.add(meshes.get(i), i);
            }
        }
        TileTrie<SolidTile> tiles = old;
        for (TriangleBins.Bin bin : stale.all()) {
            tiles = tiles.with(bin.tileX, bin.tileZ, null);
        }
        for (SolidTile tile : voxelize(bins.all(), share -> {})) {
            tiles = tiles.with(tile.tileX, tile.tileZ, tile);
        }
        return tiles;
    }

    private boolean mayTouch(TriangleMesh mesh, TriangleBins stale) {
        VoxelBox box = VoxelBox.around(mesh.bounds(), voxelsPerUnit, 1);
        int minX = box.minX() >> SolidTile.SHIFT;
        int minZ = box.minZ() >> SolidTile.SHIFT;
        int maxX = box.maxX() >> SolidTile.SHIFT;
        int maxZ = box.maxZ() >> SolidTile.SHIFT;
        if ((maxX - minX + 1L) * (maxZ - minZ + 1L) > mesh.triangleCount()) {
            // Sorting so few triangles is cheaper than asking about so many tiles.
            return true;
        }
        for (int z = minZ; z <= maxZ; z++) {
            for (int x = minX; x <= maxX; x++) {
                if (stale.has(x, z)) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<SolidTile> voxelize(List<TriangleBins.Bin> unordered, DoubleConsumer progress) {
        // The fullest first, or one thread could be left with it at the end.
        List<TriangleBins.Bin> bins = new ArrayList<>(unordered);
        bins.sort(Comparator.comparingInt(bin -> -bin.count));
        @Nullable SolidTile[] made = new SolidTile[bins.size()];
        Workers.run(
                settings.threads(),
                bins.size(),
                () -> {
                    TileVoxelizer voxelizer = new TileVoxelizer(meshes, settings.voxelSize(), limits);
                    return i -> made[i] = voxelizer.voxelize(bins.get(i));
                },
                progress);
        List<SolidTile> tiles = new ArrayList<>();
        for (SolidTile tile : made) {
            if (tile != null) {
                tiles.add(tile);
            }
        }
        return tiles;
    }
}
