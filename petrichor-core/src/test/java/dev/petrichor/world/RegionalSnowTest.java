package dev.petrichor.world;

import static dev.petrichor.world.Scenes.DAY;
import static dev.petrichor.world.Scenes.SEASONS;
import static dev.petrichor.world.Scenes.YEAR;
import static dev.petrichor.world.Scenes.spell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherReading;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Regions leave the snow that fell in them, where it fell, for as long as it lies. */
class RegionalSnowTest {
    private static final Landscape GLACIER = Landscape.uniform("tundra", 150);

    /** Metres in a second of full snowfall. */
    private static final double FALL = 0.16 / 600;

    /** The share of its depth that snow settles to. */
    private static final double SETTLED = 0.7;

    private WeatherWorld server = bareGlacier(SEASONS);

    static Stream<Named<DoubleFunction<Region>>> paths() {
        return Stream.of(
                Named.of("creeping", time -> small(10 + 0.04 * time, 30)),
                Named.of("walking to and fro", time -> small(Math.abs(time % 100 - 50) * 1.2, 30)),
                Named.of("circling", time -> small(30 + 15 * Math.cos(time / 6), 30 + 15 * Math.sin(time / 6))),
                Named.of("jumping", time -> small(time % 70 < 30 ? 10 : 50, 30)),
                Named.of("growing", time -> Region.around(30, 30, 2 + time / 60).withFade(4)));
    }

    @ParameterizedTest
    @MethodSource("paths")
    void aSmallRegionThatMovesLeavesWhatFellAlongItsPath(DoubleFunction<Region> path) throws IOException {
        for (double time = 0; time < 1000; time += 0.25) {
            server.director().blendTo(Preset.BLIZZARD, 0, path.apply(time).named("squall"));
            server.advance(0.25);
        }
        server.director().release(small(0, 0).named("squall"), 0);
        List<double[]> fallen = new ArrayList<>();
        Random random = new Random(1);
        for (int i = 0; i < 60; i++) {
            double x = random.nextInt(64);
            double z = 18 + random.nextInt(25);
            fallen.add(new double[] {x, z, snowfall(x, z, 1000)});
        }
        assertThat(fallen).anyMatch(place -> place[2] > 0.03).anyMatch(place -> place[2] == 0);

        server.advance(160);
        for (int day = 0; day < 16; day++) {
            WeatherWorld joiner = joiner();
            // On average it fell about 600 s before the first look.
            double left = SETTLED + (1 - SETTLED) * Math.exp(-(day * DAY + 600) / (3 * DAY));
            for (double[] place : day % 3 == 0 ? fallen : fallen.subList(0, 1)) {
                assertThat((double) depth(server, place[0], place[1]))
                        .as("at %s, %s on day %d", place[0], place[1], day)
                        .isCloseTo(left * place[2], within(0.005))
                        .isEqualTo(depth(joiner, place[0], place[1]));
            }
            spell(server, day % 2 == 0 ? Preset.FOG : Preset.CLEAR, DAY);
        }
    }

    @Test
    void aRegionEveryHalfMinuteForAYearLosesNoSnow() throws IOException {
        int regions = (int) (YEAR / 30);
        for (int i = 0; i < regions + 1; i++) {
            for (int second = 0; second < 30; second++) {
                // Each snows for a minute, and every third drifts by 6 m meanwhile.
                for (int which = Math.max(0, i - 1); which <= Math.min(i, regions - 1); which++) {
                    double drift = which % 3 == 0 ? 0.1 * (30 * (i - which) + second) : 0;
                    server.director().blendTo(Preset.BLIZZARD, 0, numbered(which, drift));
                }
                server.advance(1);
            }
            if (i > 0) {
                server.director().release(numbered(i - 1, 0), 0);
            }
        }
        server.advance(160);
        WeatherWorld joiner = joiner();
        for (int i = 0; i < regions; i += 7) {
            Region region = numbered(i, 0);
            double age = (YEAR + 80 - 30 * i) / (3 * DAY);
            assertThat((double) depth(server, region.x(), region.z()))
                    .as("region %d", i)
                    .isCloseTo(60 * FALL * (SETTLED + (1 - SETTLED) * Math.exp(-age)), within(0.0005))
                    .isEqualTo(depth(joiner, region.x(), region.z()));
            assertThat(depth(server, region.x() + 40, region.z())).isZero();
        }
    }

    @Test
    void thousandsOfRegionsThatHoldAllYearKeepTheFirstOnesSnow() throws IOException {
        server.director().blendTo(Preset.BLIZZARD, 0, small(-100, 0));
        server.advance(600);
        server.director().release(small(-100, 0), 0);
        for (int i = 0; i < 2000; i++) {
            server.director().blendTo(Preset.FOG, 0, numbered(i, 0));
        }
        server.advance(0.95 * YEAR);
        spell(server, Preset.CLEAR, DAY);
        assertThat((double) depth(joiner(), -100, 0)).isCloseTo(600 * FALL * SETTLED, within(0.001));
    }

    @Test
    void aClearRegionThatIsGivenWithABlizzardGetsNoSnow() {
        server.advance(70);
        server.director().blendTo(Preset.BLIZZARD, 0);
        server.director().blendTo(Preset.CLEAR, 0, small(0, 0));
        server.advance(600);
        spell(server, Preset.CLEAR, 600);
        assertThat(depth(server, 0, 0)).isZero();
        assertThat(depth(server, 30, 0)).isGreaterThan(0.1f);
    }

    @Test
    void aFullMemoryRefusesRegionsAndLosesNothing() {
        // Long ticks only make it quicker.
        server = bareGlacier(SEASONS.with(ClimateSetting.WATER_TICK, 5));
        server.director().blendTo(Preset.BLIZZARD, 0, small(-100, 0));
        server.advance(600);
        server.director().release(small(-100, 0), 0);
        // A blend differs in each step, so each of these takes over 300 of the million places.
        for (int i = 0; i < 3200; i++) {
            server.director().blendTo(Preset.BLIZZARD, YEAR, numbered(i, 0));
        }
        server.advance(0.97 * YEAR);
        Object before = server.field();
        assertThatIllegalStateException()
                .isThrownBy(() -> server.director().blendTo(Preset.SNOW, 0, small(0, -100)))
                .withMessageContaining("too many regions for the snowpack")
                .withMessageContaining("1000000");
        assertThat(server.field()).isSameAs(before);
        spell(server, Preset.CLEAR, 1);
        assertThat((double) depth(server, -100, 0)).isCloseTo(600 * FALL * SETTLED, within(0.001));
        server.advance(3 * YEAR);
        server.director().blendTo(Preset.SNOW, 0, small(0, -100));
        assertThat(server.snapshot(0, -100).intensity()).isPositive();
    }

    /** It stands in a spring, so that the pack starts a new run ten days on. */
    private static WeatherWorld bareGlacier(Climate climate) {
        WeatherWorld world = new WeatherWorld(1, climate, GLACIER);
        spell(world, Preset.CLEAR, 3 * YEAR);
        return world;
    }

    private static Region small(double x, double z) {
        return Region.around(x, z, 6).withFade(4);
    }

    private static Region numbered(int number, double drift) {
        int row = number / 50;
        return Region.around(100 * (number % 50) + drift, 100 * row, 12)
                .withFade(4)
                .named("region " + number);
    }

    private static float depth(WeatherWorld world, double x, double z) {
        return world.surroundings().snowDepthAt(x, 150, z);
    }

    /** Adds up the metres that the weather itself says have fallen in the last seconds. */
    private double snowfall(double x, double z, double seconds) {
        WeatherReading reading = new WeatherReading();
        double sum = 0;
        for (double ago = 0.5; ago <= seconds; ago += 0.5) {
            sum += server.field()
                            .sample(x, z, server.clock().time() - ago, reading)
                            .snow()
                    * 0.5
                    * FALL;
        }
        return sum;
    }

    private WeatherWorld joiner() throws IOException {
        WeatherWorld client = new WeatherWorld(0, SEASONS, GLACIER);
        client.sync(server.syncMessage());
        return client;
    }
}
