package dev.petrichor.benchmarks;

import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.world.WeatherWorld;
import java.util.SplittableRandom;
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

/**
 * One tick of a block game's server: 200 players over 100 km, each among hills with a hut, in rain whose wind differs from
 * place to place. One of them sets a block, and then each is asked about rain, wetness and cover.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class ServerBenchmark {
    private static final int PLAYERS = 200;
    private static final int REACH = 50_000;
    private static final int LOADED = 64;

    private final WeatherWorld world = new WeatherWorld(1);
    private final SplittableRandom random = new SplittableRandom(1);
    private final int[] xs = new int[PLAYERS];
    private final int[] zs = new int[PLAYERS];
    private ShelterMap map = ShelterMap.empty(ShelterSettings.of(1).withBlocks());

    private static int ground(int x, int z) {
        return 40 + (int) (6 * Math.sin(x / 23.0) * Math.cos(z / 31.0));
    }

    /** Every fourth player is under a roof. */
    @Setup
    public void load() {
        for (int i = 0; i < PLAYERS; i++) {
            xs[i] = random.nextInt(-REACH, REACH);
            zs[i] = random.nextInt(-REACH, REACH);
            map = map.withBlocks(
                    xs[i] - LOADED / 2, 0, zs[i] - LOADED / 2, LOADED, 64, LOADED, (x, y, z) -> y < ground(x, z));
            map = map.withBlocks(
                    xs[i] - (i % 4 == 0 ? 4 : -6), ground(xs[i], zs[i]) + 4, zs[i] - 4, 9, 1, 9, (x, y, z) -> true);
        }
        for (int i = 0; i < PLAYERS; i++) {
            Preset own = Preset.DOWNPOUR.withWind(random.nextDouble(-9, 9), random.nextDouble(-9, 9));
            world.director().blendTo(own, 0, Region.around(xs[i], zs[i], 200));
        }
        world.advance(60);
    }

    @Benchmark
    public double tick() {
        int builder = random.nextInt(PLAYERS);
        int x = xs[builder] + random.nextInt(-20, 20);
        int z = zs[builder] + random.nextInt(8, 20);
        map = map.withBlock(x, ground(x, z), z, !map.isSolidAt(x + 0.5, ground(x, z) + 0.5, z + 0.5));
        world.setShelter(map, 1);
        world.advance(0.05);
        double sum = 0;
        for (int i = 0; i < PLAYERS; i++) {
            double feet = ground(xs[i], zs[i]);
            sum += world.precipitationAt(xs[i] + 0.5, feet + 1.6, zs[i] + 0.5);
            sum += world.wetnessAt(xs[i] + 0.5, feet, zs[i] + 0.5, 0, 1, 0);
            sum += world.coverAt(xs[i] + 0.5, feet + 1.6, zs[i] + 0.5) == Cover.OPEN ? 1 : 0;
        }
        return sum;
    }
}
