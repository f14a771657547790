package dev.petrichor.benchmarks;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.internal.atlas.ShelterAtlas;
import dev.petrichor.render.internal.glsl.TexelSink;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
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
 * is scaled to 77 m, which is 512 voxels, and the far plane lies at 1 km.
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
    private static final RainDirection SLANT = RainDirection.of(0.5, -1, 0.25);
    private static final TexelSink NO_GPU = (left, bottom, width, height, rgba) -> {};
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
        atlas = new ShelterAtlas(unitsPerMetre, Runnable::run);
    }

    @Benchmark
    public ShelterAtlas fullBake() {
        map = ShelterMap.bake(BenchmarkLevel.unindexed(meshes), map.settings());
        atlas.forget();
        return newDirection();
    }

    @Benchmark
    public ShelterAtlas newDirection() {
        veered = !veered;
        atlas.aim(
                map.shadow(veered ? VEERED : SLANT),
                List.of(),
                (box.minX() + box.maxX()) / 2,
                box.minY() + (box.maxY() - box.minY()) / 6,
                (box.minZ() + box.maxZ()) / 2,
                1000 * map.settings().unitsPerMetre());
        atlas.catchUp(NO_GPU, true);
        return atlas;
    }
}
