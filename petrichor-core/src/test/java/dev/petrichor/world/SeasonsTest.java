package dev.petrichor.world;

import static dev.petrichor.world.Scenes.DAY;
import static dev.petrichor.world.Scenes.SEASONS;
import static dev.petrichor.world.Scenes.YEAR;
import static dev.petrichor.world.Scenes.inYear;
import static dev.petrichor.world.Scenes.spell;
import static dev.petrichor.world.Scenes.water;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.sky.Daylight;
import dev.petrichor.surface.SoilPlot;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Season;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeasonsTest {
    private final WeatherReading reading = new WeatherReading();

    @Test
    void onPlainsWinterIsFifteenDegreesColderAndMostlyDeepInSnowAndHighSummerIsBare() {
        int seeds = 30;
        int deepWinters = 0;
        for (int seed = 0; seed < seeds; seed++) {
            WeatherWorld world = inYear(seed, "plains", seed);
            double contrast = 0;
            double deepest = 0;
            for (int step = 0; step < 240; step++) {
                world.sample(0, 0, reading);
                if (reading.season() == Season.WINTER) {
                    contrast -= reading.temperature() / 60;
                    deepest = Math.max(deepest, water(world).snowDepth());
                } else if (reading.season() == Season.SUMMER) {
                    contrast += reading.temperature() / 60;
                    assertThat(water(world).snowDepth()).isZero();
                }
                world.advance(YEAR / 240);
            }
            assertThat(contrast).isGreaterThan(15);
            deepWinters += deepest > 0.1 ? 1 : 0;
        }
        assertThat(deepWinters).isGreaterThan(seeds / 2);
    }

    @Property(tries = 10, seed = "1", shrinking = ShrinkingMode.OFF)
    void aDesertStaysBare(@ForAll long seed) {
        WeatherWorld world = inYear(seed, "desert", 0.5);
        for (int step = 0; step < 240; step++) {
            world.advance(YEAR / 480);
            assertThat(water(world).snow() + water(world).snowDepth()).isZero();
        }
    }

    /** At 150 m snow outlasts the summer, so one run of the pack has to take over from another. */
    @ParameterizedTest
    @CsvSource({"plains, 48, 24", "tundra, 48, 24", "plains, 150, 24", "tundra, 48, 0"})
    void noValueStepsInAYear(String biome, double height, double days) {
        Climate climate = Climate.STANDARD.with(ClimateSetting.YEAR_DAYS, days).with(ClimateSetting.WINTER_LENGTH, 2);
        WeatherWorld world = new WeatherWorld(5, climate, Landscape.uniform(biome, height));
        WaterReading water = new WaterReading();
        float[] most = {0.3f, 0.001f, 0.002f, 0.05f, 0.03f, 0.06f, 0.06f, 0.06f};
        float[] largest = new float[most.length];
        float[] before = null;
        for (int second = 0; second < YEAR + DAY; second++) {
            world.advance(1);
            world.sample(0, 0, reading);
            world.water().sample(0, 0, water);
            float[] now = {
                reading.temperature(), reading.sunDeclination(), water.snowDepth(), reading.fog(),
                water.snow(), water.ice(), water.frost(), water.melt()
            };
            for (int i = 0; before != null && i < now.length; i++) {
                largest[i] = Math.max(largest[i], Math.abs(now[i] - before[i]));
            }
            before = now;
        }
        for (int i = 0; i < most.length; i++) {
            assertThat(largest[i])
                    .as("the largest change of value %d in a second", i)
                    .isLessThan(most[i]);
        }
        assertThat(largest[2]).isPositive();
    }

    @Test
    void snowFallsBelowZeroRainAboveTwoDegreesAndSleetBetween() {
        WeatherField field = new WeatherField(3, SEASONS, Landscape.uniform("forest", 48));
        int sleet = 0;
        for (double time = 0; time < 5 * YEAR; time += 20) {
            field.sample(0, 0, time, reading);
            float degrees = reading.temperature();
            if (reading.intensity() > 0) {
                assertThat(reading.type()).isEqualTo(degrees > 1 ? WeatherType.RAIN : WeatherType.SNOW);
                assertThat(reading.rain() > 0).isEqualTo(degrees > 0);
                assertThat(reading.snow() > 0).isEqualTo(degrees < 2);
                sleet += reading.rain() * reading.snow() > 0 ? 1 : 0;
            }
        }
        assertThat(sleet).isPositive();
    }

    @Property(tries = 20, seed = "2", shrinking = ShrinkingMode.OFF)
    void withNoSeasonsItFreezesWhereverItWouldSnow(@ForAll long seed) {
        Random random = new Random(seed);
        for (Biome biome : Climate.STANDARD.biomes()) {
            double height = random.nextDouble(150);
            WeatherField field = new WeatherField(seed, Climate.STANDARD, Landscape.uniform(biome.name(), height));
            field.sample(random.nextDouble(1e5), 0, random.nextDouble(1e6), reading);
            boolean snows = biome.freezes() || height >= 72;
            assertThat(reading.temperature() < 0).isEqualTo(snows);
            assertThat(Climate.STANDARD.classify(0, biome, height).temperature() < 0)
                    .isEqualTo(snows);
            assertThat(reading.season()).isEqualTo(Season.NONE);
        }
    }

    @Test
    void aPresetBringsItsOwnAirInAnySeason() {
        WeatherWorld summer = inYear(1, "plains", 0.375);
        spell(summer, Preset.SNOW, 1);
        assertThat(summer.snapshot(0, 0).temperature()).isNegative();
        WeatherWorld winter = inYear(1, "tundra", 0.875);
        spell(winter, Preset.RAIN, 1);
        assertThat(winter.snapshot(0, 0).temperature()).isGreaterThan(2);
    }

    @Test
    void itIsColderByNightAndHighUpAndCloudDampsTheDaysSwing() {
        assertThat(swing(0.1)).isGreaterThan(2 * swing(1));
        assertThat(swing(1)).isPositive();
        Surroundings around = inYear(1, "plains", 0.3).surroundings();
        assertThat(around.temperatureAt(0, 48, 0) - around.temperatureAt(0, 72, 0))
                .isCloseTo(8, within(1e-4f));
    }

    @Test
    void itIsColderBehindAFrontThanAheadOfIt() {
        WeatherField field = new WeatherField(3, Climate.STANDARD, Landscape.PLAINS);
        double[] sums = new double[2];
        int[] counts = new int[2];
        for (int day = 0; day < 500; day++) {
            float later = field.sample(0, 0, day * DAY + 20, reading).pressure();
            int rising = later > field.sample(0, 0, day * DAY, reading).pressure() ? 1 : 0;
            sums[rising] += reading.temperature();
            counts[rising]++;
        }
        assertThat(sums[0] / counts[0] - sums[1] / counts[1]).isGreaterThan(1);
    }

    @Test
    void seasonsHaveTheirOwnLengthsAndAreEachAnnouncedOnce() {
        Climate climate = SEASONS.with(ClimateSetting.WINTER_LENGTH, 3);
        WeatherWorld world = new WeatherWorld(1, climate, Landscape.PLAINS);
        List<String> heard = new ArrayList<>();
        SeasonWatch watch = world.surroundings()
                .watchSeason(
                        season -> heard.add(season + " " + (int) (world.clock().time() / DAY)));
        for (int step = 0; step < 250; step++) {
            world.advance(121);
        }
        watch.cancel();
        world.advance(YEAR / 4);
        assertThat(heard).containsExactly("SPRING 0", "SUMMER 4", "AUTUMN 8", "WINTER 12", "SPRING 24");
        assertThat(climate.timeOf(Season.WINTER, 0.5)).isEqualTo(18 * DAY);
        assertThat(climate.seasonAt(-1)).isEqualTo(Season.WINTER);
    }

    @Test
    void aTemperatureWatchSaysWhichSideTheAirIsOnAndThenEachCrossing() {
        WeatherWorld world = Scenes.dry("plains");
        List<Boolean> heard = new ArrayList<>();
        List<Boolean> heardHighUp = new ArrayList<>();
        world.surroundings().watchTemperature(0, (above, degrees) -> heard.add(above));
        world.surroundings()
                .watchTemperature(0, (above, degrees) -> heardHighUp.add(above))
                .moveTo(0, 200, 0);
        for (Preset preset : List.of(Preset.CLEAR, Preset.SNOW, Preset.BLIZZARD, Preset.CLEAR)) {
            world.director().blendTo(preset, 20);
            for (int second = 0; second < 30; second++) {
                world.advance(1);
            }
        }
        assertThat(heard).containsExactly(true, false, true);
        assertThat(heardHighUp).containsExactly(false);
    }

    @ParameterizedTest
    @CsvSource({"0.125, 12, 47.6", "0.375, 15.1, 71", "0.875, 8.9, 24.1"})
    void theSunsHeightAndTheDaysLengthFollowTheYear(double share, double hours, double noonDegrees) {
        inYear(1, "plains", share).sample(0, 0, reading);
        Daylight light = new Daylight();
        double lit = 0;
        for (int minute = 0; minute < 24 * 60; minute++) {
            light.set(minute / 60.0, reading, 0);
            lit += light.toSunY() > 0 ? 1 / 60.0 : 0;
            double alongAxis =
                    light.toSunX() * light.poleX() + light.toSunY() * light.poleY() + light.toSunZ() * light.poleZ();
            assertThat(Math.asin(alongAxis)).isCloseTo(reading.sunDeclination(), within(1e-5));
        }
        assertThat(lit).isCloseTo(hours, within(0.1));
        light.set(12, reading, 0);
        assertThat(Math.toDegrees(Math.asin(light.toSunY()))).isCloseTo(noonDegrees, within(0.1));
    }

    @Test
    void frozenSoilGrowsNothingAndGroundDriesFasterInSummer() {
        double[] lost = new double[2];
        float[] film = new float[2];
        for (int winter = 0; winter < 2; winter++) {
            WeatherWorld world = inYear(1, "plains", 0.375 + 0.5 * winter);
            spell(world, Preset.DOWNPOUR, 20);
            spell(world, Preset.CLEAR, 20);
            film[winter] = water(world).film();
            world.advance(200);
            SoilPlot plot = Scenes.sown(world, 0, 48, 0);
            plot.water(1);
            world.advance(DAY / 4);
            lost[winter] = 1 - plot.moisture();
            assertThat(plot.isFrozen()).isEqualTo(winter == 1);
            assertThat(plot.growthRate()).isEqualTo(1 - winter);
            assertThat(plot.growth()).isCloseTo(0.25 * (1 - winter), within(1e-9));
        }
        assertThat(lost[0]).isGreaterThan(5 * lost[1]);
        assertThat(film[0]).isLessThan(film[1]);
    }

    @Test
    void aBadSettingIsRefusedWithItsNameValueAndRange() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SEASONS.with(ClimateSetting.YEAR_DAYS, 0.5))
                .withMessage("year_days is 0.5; it must be from 1 to 10000, or 0 for no seasons");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SEASONS.with(ClimateSetting.SNOW_MAX_DEPTH, 60))
                .withMessage("snow_max_depth is 60; it must be from 0 to 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Biome.of("lava", 0).withTemperature(300, 5))
                .withMessage("temperature is 300; it must be from -60 to 60");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Preset.RAIN.withFog(2))
                .withMessage("fog is 2; it must be from 0 to 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Climate.STANDARD.timeOf(Season.WINTER, 0))
                .withMessageContaining("year_days is 0");
    }

    private static double swing(double cloudCover) {
        WeatherWorld world = Scenes.dry("plains");
        spell(world, Preset.of("dry", WeatherType.CLEAR, 0, cloudCover, 2), DAY / 4);
        double afternoon = world.snapshot(0, 0).temperature();
        world.advance(DAY / 2);
        return afternoon - world.snapshot(0, 0).temperature();
    }
}
