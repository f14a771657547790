package dev.petrichor.world;

import static dev.petrichor.world.Scenes.DAY;
import static dev.petrichor.world.Scenes.SEASONS;
import static dev.petrichor.world.Scenes.YEAR;
import static dev.petrichor.world.Scenes.inYear;
import static dev.petrichor.world.Scenes.spell;
import static dev.petrichor.world.Scenes.water;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.surface.SoilPlot;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.Season;
import dev.petrichor.weather.WeatherType;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The depth of snow is never saved or sent, so however it was arrived at, it must be the same. */
class SnowpackTest {
    private static final int PLACES = 12;

    @ParameterizedTest
    @ValueSource(ints = {0, 24})
    void tenMinutesOfFullSnowfallLayAboutFifteenCentimetres(int days) {
        WeatherWorld world = new WeatherWorld(1, SEASONS.with(ClimateSetting.YEAR_DAYS, days), Landscape.PLAINS);
        world.clock().set(0.5 * YEAR);
        world.director().settle(Preset.BLIZZARD, 600);
        assertThat(water(world).snowDepth()).isCloseTo(0.15f, within(0.01f));
        spell(world, Preset.CLEAR, DAY);
        assertThat(water(world).snowDepth()).isZero();
        assertThat(world.water().isBare()).isTrue();
    }

    @Test
    void itBuildsToItsGreatestDepthThenSettlesAndLastsTheWinter() {
        WeatherWorld world = inYear(1, "taiga", 0.75);
        spell(world, Preset.BLIZZARD, 3 * DAY);
        assertThat(water(world).snowDepth()).isEqualTo(0.6f);
        spell(world, Preset.CLEAR, 3 * DAY);
        assertThat(water(world).snowDepth()).isBetween(0.42f, 0.55f);
        assertThat(water(world).snow()).isEqualTo(1);
        assertThat(water(world).melt() + water(world).film()).isZero();
    }

    @Test
    void itMeltsByDegreeDaysIntoPuddlesAndSoil() {
        Climate steady =
                SEASONS.with(Biome.of("plains", 0.62).withTemperature(8, 0).withDryness(0));
        WeatherWorld world = new WeatherWorld(1, steady, Landscape.PLAINS);
        world.director().settle(Preset.CLEAR);
        spell(world, Preset.BLIZZARD, DAY);
        SoilPlot plot = Scenes.sown(world, 0, 48, 0);
        spell(world, Preset.CLEAR, DAY / 2);
        assertThat(water(world).melt()).isGreaterThan(0.5f);
        assertThat(water(world).puddle()).isGreaterThan(0.3f);
        assertThat(plot.moisture()).isEqualTo(1);
        // 32 mm of water, at 3.5 mm for each of 8 degrees, take 1.14 days.
        world.advance(0.55 * DAY);
        assertThat(water(world).snowDepth()).isPositive();
        world.advance(0.15 * DAY);
        assertThat(water(world).snowDepth()).isZero();
    }

    @Property(tries = 6, seed = "1", shrinking = ShrinkingMode.OFF)
    void aYearAtOnceInFramesAndAcrossSavesGivesTheSameDepth(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        WeatherWorld atOnce = new WeatherWorld(seed, SEASONS, Scenes.PATCHWORK);
        WeatherWorld inFrames = new WeatherWorld(seed, SEASONS, Scenes.PATCHWORK);
        WeatherWorld reloaded = new WeatherWorld(seed, SEASONS, Scenes.PATCHWORK);
        float deepest = 0;
        for (int act = 0; act < 8; act++) {
            long script = random.nextLong();
            for (WeatherWorld world : List.of(atOnce, inFrames, reloaded)) {
                directAtRandom(world, new Random(script));
                world.soil().plotAt(640, 48, 64 * act).sow();
            }
            atOnce.advance(YEAR / 8);
            for (int frame = 0; frame < 320; frame++) {
                inFrames.advance(YEAR / 8 / 320);
                depths(inFrames);
            }
            reloaded.advance(YEAR / 16);
            byte[] save = reloaded.save();
            reloaded = new WeatherWorld(0, SEASONS, Scenes.PATCHWORK);
            reloaded.load(save);
            reloaded.advance(YEAR / 16);
            assertThat(depths(inFrames)).containsExactly(depths(atOnce)).containsExactly(depths(reloaded));
            assertThat(inFrames.save()).isEqualTo(atOnce.save()).isEqualTo(reloaded.save());
            deepest = Math.max(deepest, depths(atOnce)[8]);
        }
        assertThat(deepest).as("on the tundra").isGreaterThan(0.05f);
    }

    @Test
    void aLateJoinerHasScriptedSnowThatTheScriptHasLongDropped() throws IOException {
        WeatherWorld server = inYear(2, "plains", 0.76);
        server.director().settle(Preset.CLEAR);
        server.director().blendTo(Preset.BLIZZARD, 0, Region.around(20, 20, 6).withFade(2));
        server.advance(DAY);
        spell(server, Preset.CLEAR, 2 * DAY);
        spell(server, Preset.FOG, DAY);
        assertThat(server.field().snapshot(20, 20, 0.77 * YEAR).intensity())
                .as("the script's own memory")
                .isZero();
        WeatherWorld client = inYear(0, "plains", 0);
        client.sync(server.syncMessage());
        float inside = client.surroundings().snowDepthAt(20, 48, 20);
        assertThat(inside)
                .isEqualTo(server.surroundings().snowDepthAt(20, 48, 20))
                .isGreaterThan(0.2f);
        assertThat(client.surroundings().snowDepthAt(40, 48, 20)).isLessThan(0.01f);

        server.director().settle(Preset.FOG);
        client.sync(server.syncMessage());
        assertThat(client.surroundings().snowDepthAt(20, 48, 20))
                .as("after settling")
                .isLessThan(inside - 0.1f);
    }

    @Property(tries = 24, seed = "2", shrinking = ShrinkingMode.OFF)
    void aLateJoinerAndAFollowerAgreeWithTheServerThroughAnyScriptInAnyYear(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        double days = new double[] {0, 2, 24, 24, 90, 365}[random.nextInt(6)];
        Climate climate = SEASONS.with(ClimateSetting.YEAR_DAYS, days)
                .with(ClimateSetting.WATER_TICK, random.nextBoolean() ? 0.5 : 0.7);
        WeatherWorld server = new WeatherWorld(seed, climate, Scenes.PATCHWORK);
        WeatherWorld follower = new WeatherWorld(0, climate, Scenes.PATCHWORK);
        server.clock().set(random.nextDouble(1e6));
        follower.sync(server.syncMessage());
        for (int act = 0; act < 20; act++) {
            int kind = random.nextInt(8);
            if (kind == 0) {
                server.clock().set(server.clock().time() - random.nextDouble(4000));
            }
            directAtRandom(server, random);
            for (int frames = random.nextInt(60); frames > 0; frames--) {
                if (kind == 1) {
                    Preset dial = Preset.of("dial", WeatherType.SNOW, random.nextDouble(), 1, 2);
                    server.director()
                            .blendTo(
                                    dial, 50, Region.around(10 * frames, 0, 300).named("squall"));
                }
                server.advance(random.nextDouble(45));
                follower.clock().set(server.clock().time());
                depths(server);
                depths(follower);
            }
            follower.clock().set(server.clock().time());
            WeatherWorld joiner = new WeatherWorld(0, climate, Scenes.PATCHWORK);
            for (WeatherWorld client : List.of(joiner, follower)) {
                client.sync(server.syncMessage());
                assertThat(depths(client)).containsExactly(depths(server), within(days > 0 ? 1e-6f : 0.01f));
                assertThat(stores(client)).containsExactly(stores(server), within(0.01f));
            }
        }
    }

    @Test
    void aStepOfALongYearIsArchivedBeforeTheScriptDropsIt() throws IOException {
        Climate climate = SEASONS.with(ClimateSetting.YEAR_DAYS, 365).with(ClimateSetting.SNOW_MAX_DEPTH, 2);
        WeatherWorld server = new WeatherWorld(1, climate, Landscape.PLAINS);
        server.clock().set(climate.timeOf(Season.WINTER, 0));
        for (int frame = 0; frame < 120; frame++) {
            server.director().blendTo(Preset.of("dial", WeatherType.SNOW, 0.3 + frame % 5 / 10.0, 1, 2), 50);
            server.advance(25);
            WeatherWorld client = new WeatherWorld(0, climate, Landscape.PLAINS);
            client.sync(server.syncMessage());
            assertThat(water(client).snowDepth()).isEqualTo(water(server).snowDepth());
        }
    }

    @Test
    void savesDoNotGrowWithTheYears() {
        WeatherWorld world = inYear(1, "plains", 0);
        int[] sizes = new int[10];
        for (int year = 0; year < sizes.length; year++) {
            Random random = new Random(1);
            for (int day = 0; day < 24; day++) {
                directAtRandom(world, random);
                world.advance(DAY);
            }
            sizes[year] = world.save().length;
        }
        assertThat(sizes[9]).isLessThanOrEqualTo(sizes[2]).isLessThan(2000);
    }

    @Test
    void aSaveOpensInAClimateWithAnotherYearOrNone() throws IOException {
        WeatherWorld saved = SaveTest.winterFarm();
        for (double days : new double[] {0, 48}) {
            WeatherWorld world = new WeatherWorld(0, SEASONS.with(ClimateSetting.YEAR_DAYS, days), Landscape.PLAINS);
            world.load(saved.save());
            assertThat(world.snapshot(0, 0).fog())
                    .isEqualTo(saved.snapshot(0, 0).fog());
            assertThat(water(world).snowDepth()).isZero();
        }
    }

    private static void directAtRandom(WeatherWorld world, Random random) {
        Preset preset = random.nextBoolean() ? Preset.SNOW : Preset.builtIn().get(random.nextInt(8));
        double seconds = random.nextBoolean() ? 0 : random.nextDouble(200);
        Region region = Region.around(300 * random.nextInt(3), 0, 200).withFade(400);
        switch (random.nextInt(5)) {
            case 0, 1 -> world.director().blendTo(preset, seconds);
            case 2 -> world.director().blendTo(preset, seconds, region);
            case 3 -> world.director().release(region, seconds);
            default -> world.director().returnToNatural(seconds);
        }
    }

    private static WaterReading place(WeatherWorld world, int index) {
        return world.water().sample(80 * index, 40 + 4 * index, 64 * (index % 7), new WaterReading());
    }

    /** The depth along a line through every biome and over the snow line. */
    private static float[] depths(WeatherWorld world) {
        float[] all = new float[PLACES];
        for (int i = 0; i < PLACES; i++) {
            all[i] = place(world, i).snowDepth();
        }
        return all;
    }

    private static float[] stores(WeatherWorld world) {
        float[] all = new float[7 * PLACES];
        for (int i = 0; i < PLACES; i++) {
            WaterReading water = place(world, i);
            float[] here = {
                water.film(), water.absorbed(), water.puddle(), water.snow(), water.ice(), water.frost(), water.melt()
            };
            System.arraycopy(here, 0, all, 7 * i, 7);
        }
        return all;
    }
}
