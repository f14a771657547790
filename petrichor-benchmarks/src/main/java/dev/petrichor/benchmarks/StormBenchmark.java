package dev.petrichor.benchmarks;

import dev.petrichor.render.internal.sky.CloudMap;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sound.Soundscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What the sky and the sound of a storm cost the render thread in a frame, beside one sample of its weather. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class StormBenchmark {
    private static final double FRAME = 1 / 60.0;

    private final WeatherWorld world = new WeatherWorld(42);
    private final WeatherWorld heard = new WeatherWorld(42);
    private final Soundscape soundscape = new Soundscape(heard);
    private final WeatherReading reading = new WeatherReading();
    private final CloudMap clouds = new CloudMap();
    private final Daylight daylight = new Daylight();

    @Setup
    public void brew() {
        world.director().settle(Preset.STORM);
        heard.director().settle(Preset.STORM);
    }

    @Benchmark
    public WeatherReading weatherAlone() {
        world.advance(FRAME);
        return world.sample(0, 0, reading);
    }

    @Benchmark
    public boolean sky() {
        daylight.set(10, weatherAlone(), 0);
        return clouds.follow(world.field(), 0, 0, world.clock().time(), FRAME, 1);
    }

    @Benchmark
    public Soundscape soundAndLightning() {
        heard.advance(FRAME);
        soundscape.update(0, 2, 0, FRAME);
        return soundscape;
    }
}
