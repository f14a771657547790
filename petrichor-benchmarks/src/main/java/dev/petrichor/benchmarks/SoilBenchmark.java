package dev.petrichor.benchmarks;

import dev.petrichor.world.WeatherWorld;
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

/** A square field of plots that catches up on an hour away. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class SoilBenchmark {
    @Param({"10", "100"})
    public int side = 10;

    private final WeatherWorld world = new WeatherWorld(42);

    @Setup
    public void till() {
        for (int i = 0; i < side * side; i++) {
            int row = i / side;
            world.soil().plotAt(i % side, 48, row).sow();
        }
    }

    @Benchmark
    public double anHourAway() {
        world.advance(3600);
        return world.soil().plotAt(0, 48, 0).moisture();
    }
}
