package dev.petrichor.benchmarks;

import dev.petrichor.internal.GradientNoise;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.wind.internal.Gusts;
import dev.petrichor.wind.internal.PrevailingWind;
import dev.petrichor.world.WeatherWorld;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A sample of the weather beside the noise that it is made of. Add {@code -prof gc} to see the bytes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class WeatherBenchmark {
    private static final long SEED = 42;

    private final WeatherField natural = new WeatherField(SEED, Climate.STANDARD, Landscape.PLAINS);
    private final WeatherField blending = halfWayToAStorm();
    private final WeatherReading reading = new WeatherReading();
    private final GradientNoise noise = new GradientNoise();
    private final PrevailingWind prevailing = new PrevailingWind();
    private final Gusts gusts = new Gusts();
    private double x;
    private double time;

    /** The peer: the veer, two octaves of pressure and two of gusts, none of which waits for another's result. */
    @Benchmark
    public double bareNoise() {
        move();
        double sum = prevailing.evaluate(SEED, 4, time).driftX();
        noise.evaluate(1, x * 3e-4, x * 1e-4, time * 6e-4);
        sum += noise.value() + noise.slopeX() + noise.slopeZ();
        noise.evaluate(2, x * 7e-4, x * 2e-4, time * 1e-3);
        sum += noise.value() + noise.slopeX() + noise.slopeZ();
        gusts.evaluate(3, x, 0.3 * x, time, time);
        return sum + gusts.surge() + gusts.swerve();
    }

    @Benchmark
    public WeatherReading sample() {
        move();
        return natural.sample(x, 0.3 * x, time, reading);
    }

    @Benchmark
    public WeatherReading sampleDuringABlend() {
        move();
        return blending.sample(x, 0.3 * x, time, reading);
    }

    @Benchmark
    public WeatherReading sampleAYearOnAndFarAway() {
        move();
        return natural.sample(x + 1e6, 0.3 * x, time + 365 * 86_400, reading);
    }

    @Benchmark
    @OperationsPerInvocation(1000)
    public float mapOfAThousandColumns() {
        return map(40, 25);
    }

    @Benchmark
    @OperationsPerInvocation(1_000_000)
    public float mapOfAMillionColumns() {
        return map(1000, 1000);
    }

    /** Both maps cover the same 40 km, and so the same mix of weather. */
    private float map(int columns, int rows) {
        move();
        float sum = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                sum += natural.sample(column * 40_000.0 / columns + 0.5, row * 40_000.0 / rows, time, reading)
                        .intensity();
            }
        }
        return sum;
    }

    private void move() {
        x = x < 1e5 ? x + 7.3 : 0;
        time = time < 1e4 ? time + 0.016 : 0;
    }

    private static WeatherField halfWayToAStorm() {
        WeatherWorld world = new WeatherWorld(SEED);
        world.clock().set(-1e5);
        world.director().blendTo(Preset.STORM, 2e5);
        return world.field();
    }
}
