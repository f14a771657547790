package dev.petrichor.benchmarks;

import com.jme3.collision.CollisionResults;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.List;
import java.util.Random;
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

/** "Is this point sheltered?" at random points of a level, beside the upward ray that a game would otherwise cast. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class ShelterQueryBenchmark {
    @Param("sample:village")
    public String level = "";

    private final Vector3f[] points = new Vector3f[4096];
    private final Ray upward = new Ray(new Vector3f(), Vector3f.UNIT_Y);
    private final CollisionResults hits = new CollisionResults();
    private Node scene = new Node();
    private RainShadow shadow =
            ShelterMap.bake(List.of(), ShelterSettings.of(1)).shadow(RainDirection.DOWN);
    private int next;

    @Setup
    public void load() {
        BenchmarkLevel loaded = BenchmarkLevel.load(level);
        Bounds box = loaded.bounds();
        scene = loaded.scene();
        shadow = ShelterMap.bake(loaded.meshes(), ShelterSettings.of(box.longestSide() / 512))
                .shadow(RainDirection.DOWN);
        Random random = new Random(1);
        for (int i = 0; i < points.length; i++) {
            points[i] = new Vector3f(
                    random.nextFloat(box.minX(), box.maxX()),
                    random.nextFloat(box.minY(), box.maxY()),
                    random.nextFloat(box.minZ(), box.maxZ()));
        }
    }

    private Vector3f nextPoint() {
        next = (next + 1) & (points.length - 1);
        return points[next];
    }

    @Benchmark
    public float air() {
        Vector3f point = nextPoint();
        return shadow.exposureAt(point.x, point.y, point.z);
    }

    @Benchmark
    public float surface() {
        Vector3f point = nextPoint();
        return shadow.exposureAt(point.x, point.y, point.z, 0, 1, 0);
    }

    @Benchmark
    public Cover cover() {
        Vector3f point = nextPoint();
        return shadow.map().coverAt(point.x, point.y, point.z);
    }

    @Benchmark
    public int engineRay() {
        upward.setOrigin(nextPoint());
        hits.clear();
        return scene.collideWith(upward, hits);
    }
}
