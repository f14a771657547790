package dev.petrichor.benchmarks;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.shelter.internal.voxel.BakeSettings;
import dev.petrichor.shelter.internal.voxelize.Voxelizer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.Telemetry;

/** All of a level's voxels, beside recast4j's rasterizer on the same triangles and voxel size. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
// A heap that is touched in advance, or page faults are charged to whichever side allocates more.
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 6, time = 1)
public class BakeBenchmark {

    @Param("sample:village")
    public String level = "";

    /** Voxels along the level's longest side. */
    @Param("512")
    public int voxels;

    private List<TriangleMesh> meshes = List.of();
    private Bounds bounds = Bounds.EMPTY;
    private ShelterSettings settings = ShelterSettings.of(1);
    private int[] walkable = new int[0];

    @Setup
    public void load() {
        BenchmarkLevel loaded = BenchmarkLevel.load(level);
        meshes = loaded.meshes();
        bounds = loaded.bounds();
        settings = ShelterSettings.of(bounds.longestSide() / voxels);
        walkable = new int
                [meshes.stream().mapToInt(TriangleMesh::triangleCount).max().orElse(0)];
        Arrays.fill(walkable, 1);
    }

    private int voxelize(int threads) {
        BakeSettings grid = new BakeSettings(settings.voxelSize(), 1, 0, settings.bounds(), threads, false, false);
        return new Voxelizer(meshes, grid).bake().size();
    }

    @Benchmark
    public int oneThread() {
        return voxelize(1);
    }

    @Benchmark
    public int twoThreads() {
        return voxelize(2);
    }

    @Benchmark
    public Heightfield recast() {
        float size = settings.voxelSize();
        Heightfield field = new Heightfield(
                (int) Math.ceil((bounds.maxX() - bounds.minX()) / size),
                (int) Math.ceil((bounds.maxZ() - bounds.minZ()) / size),
                new float[] {bounds.minX(), bounds.minY(), bounds.minZ()},
                new float[] {bounds.maxX(), bounds.maxY(), bounds.maxZ()},
                size,
                size,
                0);
        Telemetry timers = new Telemetry();
        for (TriangleMesh mesh : meshes) {
            RecastRasterization.rasterizeTriangles(
                    field, mesh.positions(), mesh.indices(), walkable, mesh.triangleCount(), 1, timers);
        }
        return field;
    }
}
