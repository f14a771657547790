package dev.petrichor.benchmarks;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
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

/** The map, on one thread, of a city and of one of ten times the size. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms4g", "-Xmx4g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 3)
@Measurement(iterations = 4, time = 3)
public class CityBenchmark {
    @Param({"500000", "5000000"})
    public int triangles;

    private List<TriangleMesh> city = List.of();

    /** Returns the bytes of heap that the finished map holds. */
    public static long bytesKept(int triangles) {
        CityBenchmark benchmark = new CityBenchmark();
        benchmark.triangles = triangles;
        benchmark.generate();
        long before = heapInUse();
        ShelterMap map = benchmark.bake();
        try {
            return heapInUse() - before;
        } finally {
            Reference.reachabilityFence(map);
            Reference.reachabilityFence(benchmark);
        }
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @Setup
    public void generate() {
        city = City.of(triangles);
    }

    @Benchmark
    public ShelterMap bake() {
        return ShelterMap.bake(
                BenchmarkLevel.unindexed(city), ShelterSettings.of(0.15f).withThreads(1));
    }
}
