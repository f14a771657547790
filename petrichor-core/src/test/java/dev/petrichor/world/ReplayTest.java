package dev.petrichor.world;

import static dev.petrichor.world.Scenes.grid;
import static dev.petrichor.world.Scenes.patchwork;
import static dev.petrichor.world.Scenes.water;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.surface.RegionalWater;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherType;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Water is never saved or sent, so however it was arrived at, it must be the same. */
class ReplayTest {
    private static final int PLACES = 24;

    @Test
    void aLongFlightUnderAPausedClockLeavesRoomForNewNodes() {
        int[] surveys = {0};
        Landscape counted = new Landscape() {
            @Override
            public String biomeAt(double x, double z) {
                surveys[0]++;
                return "plains";
            }

            @Override
            public double heightAt(double x, double z) {
                return 0;
            }
        };
        WeatherWorld world = new WeatherWorld(3, Climate.STANDARD, counted);
        world.director().settle(Preset.CLEAR);
        world.clock().setPaused(true);
        for (int step = 0; step < 2000; step++) {
            world.setViewer(64 * step, 0);
            assertThat(world.water().isDry()).isTrue();
        }
        Scenes.water(world, 0, 9000);
        int once = surveys[0];
        Scenes.water(world, 0, 9000);
        assertThat(surveys[0])
                .as("surveys, which a node that was kept does not repeat")
                .isEqualTo(once);
    }

    @Test
    void aClientThatJoinsDuringAScriptedStormHasItAllOnItsFirstFrame() throws IOException {
        WeatherWorld server = patchwork(11);
        for (int second = 0; second < 4000; second++) {
            switch (second) {
                case 1000 -> server.director().blendTo(Preset.BLIZZARD, 30);
                case 3950 -> server.director().blendTo(Preset.STORM, 90);
                default -> {}
            }
            server.advance(1);
            server.water().isDry();
        }
        WeatherWorld client = patchwork(0);
        client.sync(server.syncMessage());
        assertThat(client.snapshot(5, 5)).isEqualTo(server.snapshot(5, 5));
        assertThat(grid(client)).containsExactly(grid(server), within(0.01f));
        assertThat(Scenes.water(client).snow()).isGreaterThan(0.5f);
        assertThat(Scenes.water(client).puddle()).isPositive();
    }

    @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
    void aReplayMatchesARunThroughAnyScript(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        WeatherWorld server = patchwork(seed);
        for (int act = 0; act < 30; act++) {
            directAtRandom(server, random);
            for (int frames = random.nextInt(60); frames > 0; frames--) {
                server.advance(random.nextDouble(15));
                places(server);
            }
            if (act % 3 == 2) {
                WeatherWorld client = patchwork(0);
                client.sync(server.syncMessage());
                assertThat(places(client)).containsExactly(places(server), within(0.01f));
                assertThat(client.rainShadowAt(70, 3).direction())
                        .isEqualTo(server.rainShadowAt(70, 3).direction());
            }
        }
    }

    @Property(tries = 30, seed = "2", shrinking = ShrinkingMode.OFF)
    void aReplayMatchesARunThroughNaturalWeatherInAnyClimate(@ForAll long seed) {
        Random random = new Random(seed);
        Climate climate = Climate.STANDARD;
        for (ClimateSetting setting : ClimateSetting.values()) {
            if (setting != ClimateSetting.SNOW_LINE && random.nextBoolean()) {
                climate = climate.with(setting, random.nextBoolean() ? setting.least() : setting.most());
            }
        }
        WeatherWorld running = new WeatherWorld(seed, climate, Scenes.PATCHWORK);
        for (int step = 0; step < 20; step++) {
            running.advance(401.3);
            WeatherWorld joining = new WeatherWorld(seed, climate, Scenes.PATCHWORK);
            joining.clock().set(running.clock().time());
            assertThat(places(joining)).containsExactly(places(running), within(0.01f));
        }
    }

    @ParameterizedTest
    @CsvSource({"RAIN, 0.001", "RAIN, 0.008", "SNOW, 0.01", "SNOW, 0.05", "SNOW, 0.2"})
    void hoursOfTheFaintestFallAreStillForgotten(WeatherType type, double intensity) throws IOException {
        WeatherWorld server = patchwork(2);
        Scenes.spell(server, Preset.BLIZZARD, 300);
        places(server);
        server.director().blendTo(Preset.of("mist", type, intensity, 0.5, 1), 0);
        for (int step = 0; step < 12; step++) {
            server.advance(610);
            WeatherWorld client = patchwork(0);
            client.sync(server.syncMessage());
            assertThat(places(client)).containsExactly(places(server), within(0.01f));
        }
    }

    /** In each, a shower adds what the pause after it dries, so the film is never full or dry. */
    @ParameterizedTest
    @CsvSource({"1, 2", "10, 10", "150, 8"})
    void rainThatKeepsStoppingAndStartingIsForgottenToo(double rainSeconds, double drySeconds) throws IOException {
        double intensity = 0.028 * (0.55 + 1.75 * 0.5) * drySeconds / (0.11 * rainSeconds);
        WeatherWorld server = Scenes.dry("default");
        Scenes.spell(server, Preset.DOWNPOUR, 4);
        while (server.clock().time() < 3000) {
            Scenes.spell(server, Preset.of("shower", WeatherType.RAIN, intensity, 1, 1), rainSeconds);
            Scenes.spell(server, Preset.CLEAR, drySeconds);
            water(server, 0, 0);
        }
        WeatherWorld client = Scenes.dry("default");
        client.sync(server.syncMessage());
        assertThat(water(client, 0, 0)).containsExactly(water(server, 0, 0), within(0.01f));
    }

    @Test
    void theFrameRateChangesNothing() {
        float[] oneStep = afterAShower(1);
        assertThat(oneStep[0]).isStrictlyBetween(0f, 1f);
        assertThat(afterAShower(7)).containsExactly(oneStep, within(1e-5f));
        assertThat(afterAShower(20 * 144)).containsExactly(oneStep, within(1e-5f));
    }

    @ParameterizedTest
    @CsvSource({"0.2", "3", "50", "200"})
    void anOverrideThatArrivesLateLeavesTheServersWater(double delay) throws IOException {
        WeatherWorld server = patchwork(4);
        WeatherWorld client = patchwork(4);
        server.director().settle(Preset.CLEAR);
        client.sync(server.syncMessage());
        for (int frame = 0; frame < 200; frame++) {
            if (frame == 100) {
                server.director().blendTo(Preset.SNOW, 0);
            }
            double step = frame < 100 ? 1 : delay / 100;
            server.advance(step);
            client.advance(step);
            places(client);
        }
        assertThat(places(client)).isNotEqualTo(places(server));
        client.sync(server.syncMessage());
        assertThat(places(client)).containsExactly(places(server), within(1e-5f));
    }

    @Test
    void aClockSetBackShowsThatTimesWater() {
        WeatherWorld world = patchwork(6);
        world.director().blendTo(Preset.SNOW, 60);
        for (double back : new double[] {0.7, 20, 50, 900}) {
            world.advance(10);
            double time = world.clock().time();
            float[] then = places(world);
            for (int frame = 0; frame < 50; frame++) {
                world.advance(back / 50);
                places(world);
            }
            world.clock().set(time);
            assertThat(places(world)).containsExactly(then, within(0.003f));
        }
    }

    @Test
    void aPointQueryIsTheGridInterpolatedWhereverTheViewerIs() {
        WeatherWorld client = patchwork(8);
        WeatherWorld server = patchwork(8);
        server.setViewer(1e6, -1e6);
        for (WeatherWorld world : new WeatherWorld[] {client, server}) {
            world.director().blendTo(Preset.RAIN, 0, Region.around(-300, 100, 300));
            world.advance(12.3);
        }
        Random random = new Random(1);
        for (double viewerX : new double[] {-700, -630, 50_000, -690}) {
            client.setViewer(viewerX, -1);
            float[] grid = grid(client);
            RegionalWater water = client.water();
            assertThat((viewerX - water.originX()) / water.spacing()).isBetween(15.0, 16.0);
            for (int i = 0; i < 100; i++) {
                double u = random.nextDouble(31);
                double v = random.nextDouble(31);
                double x = water.originX() + u * water.spacing();
                double z = water.originZ() + v * water.spacing();
                assertThat(water(client, x, z)).containsExactly(interpolate(grid, u, v), within(1e-6f));
                assertThat(water(server, x, z)).containsExactly(interpolate(grid, u, v), within(0.01f));
            }
        }
    }

    private static float[] interpolate(float[] grid, double u, double v) {
        float[] sum = new float[4];
        for (int row = (int) v; row <= v + 1; row++) {
            for (int column = (int) u; column <= u + 1; column++) {
                double weight = (1 - Math.abs(u - column)) * (1 - Math.abs(v - row));
                for (int channel = 0; channel < 4; channel++) {
                    sum[channel] += (float) (weight * grid[(row * 32 + column) * 4 + channel]);
                }
            }
        }
        return sum;
    }

    private static float[] afterAShower(int frames) {
        WeatherWorld world = patchwork(9);
        for (Preset preset : new Preset[] {Preset.DOWNPOUR, Preset.CLEAR}) {
            world.director().blendTo(preset, 7);
            for (int frame = 0; frame < frames; frame++) {
                world.advance(20.2 / frames);
                places(world);
            }
        }
        return places(world);
    }

    private static void directAtRandom(WeatherWorld world, Random random) {
        Preset preset = Preset.builtIn().get(random.nextInt(7));
        double seconds = random.nextBoolean() ? 0 : random.nextDouble(200);
        Region region = Region.around(300 * random.nextInt(3), 0, 200).withFade(400);
        switch (random.nextInt(5)) {
            case 0, 1 -> world.director().blendTo(preset, seconds);
            case 2 -> world.director().blendTo(preset, seconds, region);
            case 3 -> world.director().release(region, seconds);
            default -> world.director().returnToNatural(seconds);
        }
    }

    /** The water along a line through every biome and over the snow line. */
    private static float[] places(WeatherWorld world) {
        float[] all = new float[4 * PLACES];
        for (int i = 0; i < PLACES; i++) {
            System.arraycopy(water(world, 64 * i, 64 * (i % 7)), 0, all, 4 * i, 4);
        }
        world.rainShadowAt(70, 3);
        return all;
    }
}
