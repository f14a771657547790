package dev.petrichor.benchmarks;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.shelter.internal.ShelterAtlas;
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

/**
 * The GPU's window for a new direction of rain, beside all of it from the triangles. Both run on one thread. The level
 * is 512 voxels long, so the window holds all of it, and is scaled as if those were 0.15 m.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class WindowBenchmark {
    private static final RainDirection VEERED = RainDirection.of(0.25, -1, 0.5);

    @Param("sample:village")
    public String level = "";

    private List<TriangleMesh> meshes;
    private Bounds box;
    private ShelterMap map;
    private ShelterAtlas atlas;
    private boolean veered;

    @Setup
    public void load() {
        BenchmarkLevel loaded = BenchmarkLevel.load(level);
        meshes = loaded.meshes();
        box = loaded.bounds();
        float voxel = box.longestSide() / 512;
        float unitsPerMetre = voxel / 0.15f;
        map = ShelterMap.bake(meshes, ShelterSettings.of(voxel, unitsPerMetre).withThreads(1));
        atlas = ShelterAtlas.of(150 * unitsPerMetre);
    }

    @Benchmark
    public ShelterAtlas fullBake() {
        map = ShelterMap.bake(meshes, map.settings());
        return newDirection();
    }

    /** The shadow is new each time, as for a direction that the wind has not had before. */
    @Benchmark
    public ShelterAtlas newDirection() {
        veered = !veered;
        atlas.refresh(
                map.shadowOnDemand(veered ? VEERED : BakeBenchmark.SLANT),
                (box.minX() + box.maxX()) / 2,
                box.minY() + (box.maxY() - box.minY()) / 6,
                (box.minZ() + box.maxZ()) / 2);
        return atlas;
    }
}
