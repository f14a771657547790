package dev.petrichor.benchmarks;

import dev.petrichor.render.internal.glsl.TexelSink;
import dev.petrichor.render.internal.grid.WaterGrid;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Landscape;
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

/** What the water's grid costs on the render thread: each frame, and when all of it must be replayed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class WaterBenchmark {
    /** Snow is the worst case: every node changes on every tick, for the whole half hour. */
    @Param({"plains", "jungle", "tundra"})
    public String biome = "plains";

    private final float[] grid = new float[4096];
    private WeatherWorld world = new WeatherWorld(0);
    private WaterGrid view = new WaterGrid(world);
    private double x;
    private boolean uploaded;
    private final TexelSink atlas = (left, bottom, width, height, rgba) -> uploaded = true;

    @Setup
    public void makeWorld() {
        world = new WeatherWorld(42, Climate.STANDARD, Landscape.uniform(biome, 48));
        view = new WaterGrid(world);
    }

    /** A frame at 60 a second, walking; one in thirty holds a tick. */
    @Benchmark
    public float[] frame() {
        x += 1.5 / 60;
        world.setViewer(x, 0);
        world.advance(1 / 60.0);
        world.water().fill(grid);
        return grid;
    }

    /** A frame as a picture of mountains has it: both grids, on both sides of the snow line. */
    @Benchmark
    public boolean frameAmongMountains() {
        x += 1.5 / 60;
        world.advance(1 / 60.0);
        return drawMountains(Integer.MAX_VALUE);
    }

    /** All the replays at once, as on a loading screen. */
    @Benchmark
    public boolean teleportAmongMountains() {
        x += 20_000;
        return drawMountains(Integer.MAX_VALUE);
    }

    /** One of the frames over which the adapter spreads them. */
    @Benchmark
    public boolean frameAfterATeleport() {
        x += 20_000;
        return drawMountains(16);
    }

    private boolean drawMountains(int replays) {
        world.setViewer(x, 0);
        view.centreOn(x, 0);
        view.setExtent(500, 4000, replays);
        uploaded = false;
        view.send(atlas);
        return uploaded;
    }

    /** The same as a load or a late join. */
    @Benchmark
    public float[] teleport() {
        x += 5000;
        world.setViewer(x, 0);
        world.water().fill(grid);
        return grid;
    }
}
