package dev.petrichor.shelter.internal.voxelize;

import dev.petrichor.internal.ParallelJobs;
import dev.petrichor.internal.trace.RayQuery;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.voxel.BakeSettings;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Voxelizes a whole level at once: checks the size, sorts triangles into tiles, and voxelizes the tiles in parallel. */
public final class Voxelizer {
    private static final int STRETCH = 2048;
    // Sorting fewer takes less time than starting a thread for them.
    private static final int TRIANGLES_PER_THREAD = 16_384;

    /** Some triangles of one mesh, which one thread sorts. */
    private record Stretch(int mesh, int first, int end) {
        void addTo(TriangleBins bins, List<TriangleMesh> meshes) {
            bins.add(meshes.get(mesh), mesh, first, end);
        }
    }

    private final BakeSettings settings;
    private final List<TriangleMesh> meshes;

    private final VoxelBox limits;

    public Voxelizer(Collection<TriangleMesh> meshes, BakeSettings settings) {
        this.settings = settings;

        limits = VoxelBox.around(settings.bounds(), settings);
        checkSize(meshes);
        this.meshes = meshes.stream().map(this::onGrid).toList();
    }

    /** Returns a mesh's solid triangles in plain arrays. The stages take voxel centres to lie on multiples of the size. */
    private TriangleMesh onGrid(TriangleMesh given) {
        double by = settings.hasBlocks() ? -settings.voxelSize() / 2.0 : 0;
        TriangleMesh mesh = by == 0 ? given : given.placed(1, 0, 0, by, 0, 1, 0, by, 0, 0, 1, by);
        byte[] opacities = mesh.opacities();
        if (mesh.source().equals(mesh) && opacities == null) {
            return mesh;
        }
        HeightGrid grid = mesh.source().grid();
        double[] m = mesh.transform();
        boolean unturned =
                Math.abs(m[1]) + Math.abs(m[2]) + Math.abs(m[4]) + Math.abs(m[6]) + Math.abs(m[8]) + Math.abs(m[9])
                        == 0;
        if (grid != null && unturned && m[0] > 0 && m[10] > 0) {
            float[] heights = new float[grid.columns() * grid.rows()];
            for (int i = 0; i < heights.length; i++) {
                heights[i] = (float) (grid.height(i % grid.columns(), i / grid.columns()) * m[5] + m[7]);
            }
            Bounds at = mesh.bounds();
            return new TriangleMesh(
                    new HeightGrid(grid.columns(), grid.rows(), heights, at.minX(), at.minZ(), at.maxX(), at.maxZ()));
        }
        int[] all = mesh.indices();
        int[] solid = opacities == null
                ? all
                : IntStream.range(0, all.length)
                        .filter(i -> (opacities[i / 3] & 0xFF) == RayQuery.SOLID)
                        .map(i -> all[i])
                        .toArray();
        return new TriangleMesh(mesh.positions(), solid);
    }

    private void checkSize(Collection<TriangleMesh> given) {
        Bounds kept = Bounds.EMPTY;
        for (TriangleMesh mesh : given) {
            Bounds part = mesh.bounds().intersection(settings.bounds());
            kept = part.isEmpty() ? kept : kept.union(part);
        }
        if (kept.isEmpty()) {
            return;
        }
        VoxelBox box = VoxelBox.around(kept, settings).grown(1);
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
    public List<SolidTile> bake() {
        return voxelize(sort().all());
    }

    private TriangleBins sort() {
        List<Stretch> stretches = new ArrayList<>();
        long triangles = 0;
        for (int i = 0; i < meshes.size(); i++) {
            int count = meshes.get(i).grid() == null ? meshes.get(i).triangleCount() : 1;
            for (int first = 0; first < count; first += STRETCH) {
                stretches.add(new Stretch(i, first, Math.min(count, first + STRETCH)));
            }
            triangles += count;
        }
        TriangleBins blank = new TriangleBins(settings.voxelSize(), limits);
        Queue<TriangleBins> sorted = new ConcurrentLinkedQueue<>();
        ParallelJobs.run(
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

    private List<SolidTile> voxelize(Collection<TriangleBins.Bin> unordered) {
        // The fullest first, or one thread could be left with it at the end.
        List<TriangleBins.Bin> bins = new ArrayList<>(unordered);
        bins.sort(Comparator.comparingInt(bin -> -bin.count));
        @Nullable SolidTile[] made = new SolidTile[bins.size()];
        ParallelJobs.run(
                settings.threads(),
                bins.size(),
                () -> {
                    TileVoxelizer voxelizer = new TileVoxelizer();
                    return i -> {
                        TriangleBins.Bin bin = bins.get(i);
                        voxelizer.begin(bin.tileX, bin.tileZ, bin.firstWord, bin.words(), limits);
                        voxelizer.fill(bin, meshes, 1.0 / settings.voxelSize());
                        made[i] = voxelizer.finish();
                    };
                },
                share -> {});
        return Arrays.stream(made).filter(Objects::nonNull).toList();
    }
}
