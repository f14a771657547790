package dev.petrichor.shelter;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A bake from end to end: checks the size, sorts triangles into tiles, and voxelizes the tiles in parallel. */
final class Voxelizer {
    private final ShelterSettings settings;
    private final List<TriangleMesh> meshes;
    private final double voxelsPerUnit;
    private final VoxelBox limits;

    Voxelizer(Collection<TriangleMesh> meshes, ShelterSettings settings) {
        this.settings = settings;
        this.meshes = List.copyOf(meshes);
        voxelsPerUnit = 1.0 / settings.voxelSize();
        limits = VoxelBox.around(settings.bounds(), voxelsPerUnit, 0);
        checkSize();
    }

    private void checkSize() {
        Bounds kept = Bounds.EMPTY;
        for (TriangleMesh mesh : meshes) {
            Bounds part = mesh.bounds().intersection(settings.bounds());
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
    }

    /** Returns every tile. */
    List<SolidTile> bake(DoubleConsumer progress) {
        TriangleBins bins = new TriangleBins(settings.voxelSize(), limits, null);
        for (int i = 0; i < meshes.size(); i++) {
            bins.add(meshes.get(i), i);
        }
        return voxelize(bins.all(), progress);
    }

    /** Returns every tile: made anew where a changed mesh touches it, and otherwise the old one itself. */
    List<SolidTile> rebake(List<SolidTile> old, Collection<TriangleMesh> changed) {
        TriangleBins stale = new TriangleBins(settings.voxelSize(), limits, null);
        for (TriangleMesh mesh : changed) {
            stale.add(mesh, 0);
        }
        TriangleBins bins = new TriangleBins(settings.voxelSize(), limits, stale);
        for (int i = 0; i < meshes.size(); i++) {
            if (mayTouch(meshes.get(i), stale)) {
                bins.add(meshes.get(i), i);
            }
        }
        List<SolidTile> tiles = voxelize(bins.all(), share -> {});
        for (SolidTile tile : old) {
            if (!stale.has(tile.tileX, tile.tileZ)) {
                tiles.add(tile);
            }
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

    private List<SolidTile> voxelize(List<TriangleBins.Bin> bins, DoubleConsumer progress) {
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
