package dev.petrichor.world;

import static dev.petrichor.world.Scenes.DAY;
import static dev.petrichor.world.Scenes.SEASONS;
import static dev.petrichor.world.Scenes.YEAR;
import static dev.petrichor.world.Scenes.spell;
import static dev.petrichor.world.Scenes.water;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.Cutout;
import dev.petrichor.mesh.Cutout.Wrap;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Season;
import dev.petrichor.weather.WeatherReading;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pack is replayed from a bounded past, and yet lying snow must not come or go without a cause. */
class LastingSnowTest {
    private static final Landscape GLACIER = Landscape.uniform("tundra", 150);

    /** What ten minutes of blizzard settle to. */
    private static final float SETTLED = 0.7f * 0.16f;

    @ParameterizedTest
    @ValueSource(ints = {24, 100, 365})
    void scriptedSnowOnAGlacierLiesWholeForAYearAndThenEvaporatesSlowly(int days) throws IOException {
        Climate climate = SEASONS.with(ClimateSetting.YEAR_DAYS, days);
        WeatherWorld world = new WeatherWorld(1, climate, GLACIER);
        spell(world, Preset.CLEAR, 3 * days * DAY + climate.timeOf(Season.SUMMER, 0.5));
        assertThat(water(world).snowDepth()).isZero();
        spell(world, Preset.BLIZZARD, 600);
        spell(world, Preset.CLEAR, 20 * DAY);
        for (int day = 20; day < days; day += 4) {
            assertThat(water(world).snowDepth()).as("on day %d", day).isCloseTo(SETTLED, within(0.025f));
            float before = water(world).snowDepth();
            spell(world, day % 8 == 0 ? Preset.CLEAR : Preset.FOG, 4 * DAY);
            assertThat(water(world).snowDepth()).isCloseTo(before, within(0.0005f));
        }
        assertThat(depthOfAJoiner(world, GLACIER)).isEqualTo(water(world).snowDepth());
        for (int day = 0; day < days; day++) {
            float before = water(world).snowDepth();
            world.advance(DAY);
            assertThat(before - water(world).snowDepth()).isBetween(0f, 0.01f);
        }
        assertThat(water(world).snowDepth()).isZero();
    }

    /** A day of 1,200 s, and one of the real world. The snow falls for three steps of the pack. */
    @ParameterizedTest
    @CsvSource({"365, 1200, 243.5", "24, 86400, 250.5"})
    void aLongYearKeepsScriptedSnowAndScriptedBareGroundThroughTheWinter(int days, double day, double step)
            throws IOException {
        Climate climate = SEASONS.with(ClimateSetting.YEAR_DAYS, days).with(ClimateSetting.DAY_SECONDS, day);
        Landscape taiga = Landscape.uniform("taiga", 48);
        for (float snowfall : new float[] {0, 3 * (float) step}) {
            WeatherWorld world = new WeatherWorld(1, climate, taiga);
            world.clock().set(climate.timeOf(Season.SUMMER, 0.5));
            spell(
                    world,
                    Preset.CLEAR,
                    climate.timeOf(Season.WINTER, 0) - world.clock().time());
            spell(world, Preset.BLIZZARD, snowfall);
            spell(world, Preset.CLEAR, 600);
            float laid = 0.16f * snowfall / 600;
            for (int part = 0; part < 100; part++) {
                float before = water(world).snowDepth();
                world.advance(days * day / 400);
                assertThat(water(world).snowDepth()).isBetween(0.699f * laid, before + 1e-4f);
            }
            assertThat(depthOfAJoiner(world, taiga)).isEqualTo(water(world).snowDepth());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "tundra, 150, 24",
        "tundra, 60, 24",
        "plains, 150, 24",
        "desert, 400, 24",
        "plains, 48, 365",
        "tundra, 150, 100"
    })
    void underNaturalWeatherTheDepthRisesOnlyWithSnowfallAndSinksSlowlyInTheCold(
            String biome, double height, int days) {
        Climate climate = SEASONS.with(ClimateSetting.YEAR_DAYS, days);
        double step = days == 24 ? 80 : days == 100 ? 167 : 243.5;
        WeatherReading weather = new WeatherReading();
        float deepest = 0;
        for (int seed = 0; seed < 4; seed++) {
            WeatherWorld world = new WeatherWorld(seed, climate, Landscape.uniform(biome, height));
            world.advance(step - 0.5);
            float before = water(world).snowDepth();
            for (int i = 1; i < 2 * days * DAY / step; i++) {
                world.field().sample(0, 0, i * step, weather);
                world.advance(step);
                float depth = water(world).snowDepth();
                if (weather.snow() == 0) {
                    assertThat(depth - before)
                            .as("the rise in step %d of seed %d", i, seed)
                            .isLessThan(1e-4f);
                }
                if (weather.temperature() < -1) {
                    // Deep fresh snow settles by 6 cm in a day.
                    assertThat((before - depth) * DAY / step).isLessThan(0.09);
                }
                before = depth;
                deepest = Math.max(deepest, depth);
            }
        }
        assertThat(deepest).isPositive();
    }

    @Test
    void aGlacierKeepsItsDepthThroughTheYears() {
        WeatherWorld world = new WeatherWorld(3, SEASONS, GLACIER);
        for (double time = 0; time < 10 * YEAR; time += DAY) {
            world.clock().set(time);
            assertThat(water(world).snowDepth()).isGreaterThan(0.4f);
        }
    }

    @Test
    void snowMeltsMoreSlowlyUnderTrees() {
        Climate steady =
                SEASONS.with(Biome.of("plains", 0.62).withTemperature(8, 0).withDryness(0));
        WeatherWorld world = new WeatherWorld(1, steady, Landscape.PLAINS);
        Cutout leaves = new Cutout(64, 64, Wrap.REPEAT, Wrap.REPEAT, (column, row) -> (column + row) % 2 == 0);
        float[] corners = {0, 0, 8, 0, 8, 8, 0, 8};
        world.setShelter(
                ShelterMap.bake(List.of(leaves.applyTo(Scenes.roofMesh(1), corners, 0.25f)), ShelterSettings.of(0.25f)),
                1);
        Surroundings around = world.surroundings();
        world.director().settle(Preset.CLEAR);
        spell(world, Preset.BLIZZARD.withWind(0, 0), DAY);
        assertThat(around.snowDepthAt(1, 0, 1) / around.snowDepthAt(20, 0, 1)).isCloseTo(0.5f, within(0.02f));

        // 32 mm of water at 8 degrees take 1.14 days at 3.5 mm for each, and 1.67 days at 2.4.
        spell(world, Preset.CLEAR, 1.55 * DAY);
        assertThat(around.snowDepthAt(20, 0, 1)).isZero();
        assertThat(around.snowDepthAt(1, 0, 1)).isPositive();
        assertThat(around.gripAt(1, 0, 1)).isLessThan(around.gripAt(20, 0, 1));
        world.advance(0.25 * DAY);
        assertThat(around.snowDepthAt(1, 0, 1)).isZero();
    }

    private static float depthOfAJoiner(WeatherWorld server, Landscape land) throws IOException {
        WeatherWorld client = new WeatherWorld(0, server.field().climate(), land);
        client.sync(server.syncMessage());
        return water(client).snowDepth();
    }
}
