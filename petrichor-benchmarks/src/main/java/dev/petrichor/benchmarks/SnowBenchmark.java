package dev.petrichor.benchmarks;

import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Season;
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

/** What it costs to ask for the depth of snow in the tenth year of a game. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 10, time = 1)
public class SnowBenchmark {
    private static final int DAYS = 24;
    private static final Climate CLIMATE = Climate.STANDARD.with(ClimateSetting.YEAR_DAYS, DAYS);
    private static final double DAY = CLIMATE.get(ClimateSetting.DAY_SECONDS);

    /** The worst case is tundra on the snow line in late summer: a year's replay on both sides of it, and then a thaw. */
    @Param({"plains", "tundra"})
    public String biome = "plains";

    private WeatherWorld world = new WeatherWorld(0);
    private double height;
    private double x;

    @Setup
    public void makeWorld() {
        boolean worst = biome.equals("tundra");
        height = worst ? CLIMATE.get(ClimateSetting.SNOW_LINE) : 48;
        world = new WeatherWorld(42, CLIMATE, Landscape.uniform(biome, height));
        world.clock().set(9 * DAYS * DAY + CLIMATE.timeOf(worst ? Season.SUMMER : Season.WINTER, 0.68));
    }

    /** A place between four nodes, none of which has been asked for. */
    @Benchmark
    public float firstQuestion() {
        x += 5120;
        return world.surroundings().snowDepthAt(x + 20, height, 20);
    }

    /** The same place in each frame. */
    @Benchmark
    public float laterQuestion() {
        world.advance(1 / 60.0);
        return world.surroundings().snowDepthAt(20, height, 20);
    }

    /** Returns the bytes of a save after some years in which each day had a preset of its own. */
    public static int saveAfter(int years) {
        WeatherWorld world = new WeatherWorld(42, CLIMATE, Landscape.PLAINS);
        for (int day = 0; day < years * DAYS; day++) {
            world.director().blendTo(Preset.builtIn().get(day % Preset.builtIn().size()), 100);
            world.advance(DAY);
        }
        return world.save().length;
    }
}
