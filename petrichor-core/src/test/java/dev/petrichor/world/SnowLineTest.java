package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.weather.internal.SnowLine;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnowLineTest {
    private final WeatherReading reading = new WeatherReading();

    @ParameterizedTest
    @ValueSource(doubles = {0, 70, 500})
    void aPointHasTheWaterOfGroundAtItsOwnHeightWhateverTheLandscapeSays(double ground) {
        WeatherWorld world = jungleAt(ground);
        WeatherWorld valley = jungleAt(0);
        WeatherWorld peak = jungleAt(500);
        double mostSnow = 0;
        for (int step = 0; step < 60; step++) {
            for (WeatherWorld each : new WeatherWorld[] {world, valley, peak}) {
                each.advance(97);
                if (step == 30) {
                    each.director().blendTo(Preset.SNOW, 100);
                }
            }
            assertThat(water(world, 50)).containsExactly(Scenes.water(valley, 10, 20), within(1e-6f));
            assertThat(water(world, 90)).containsExactly(Scenes.water(peak, 10, 20), within(1e-6f));
            mostSnow = Math.max(mostSnow, water(world, 90)[3] - water(world, 50)[3]);
        }
        assertThat(mostSnow).isGreaterThan(0.5);
    }

    @Test
    void rainTurnsThroughSleetToSnowAsOneClimbs() {
        WeatherWorld world = jungleAt(0);
        world.advance(world.secondsUntilPrecipitation(0, 0, 86_400).orElseThrow() + 20);
        assertThat(world.sample(0, 55, 0, reading).snow()).isZero();
        assertThat(reading.type()).isEqualTo(WeatherType.RAIN);
        assertThat(world.sample(0, 72, 0, reading).snow()).isPositive();
        assertThat(reading.rain()).isPositive();
        assertThat(world.sample(0, 90, 0, reading).rain()).isZero();
        assertThat(reading.type()).isEqualTo(WeatherType.SNOW);
    }

    @Test
    void theLineIsRaggedAndHasNoStep() {
        DoubleSummaryStatistics shares = IntStream.range(0, 500)
                .mapToDouble(x -> SnowLine.share(72, x, 72, 0))
                .summaryStatistics();
        assertThat(shares.getMin()).isLessThan(0.25);
        assertThat(shares.getMax()).isGreaterThan(0.75);
        for (double y = 55; y < 90; y += 0.1) {
            assertThat(SnowLine.share(72, 5, y + 0.1, 9) - SnowLine.share(72, 5, y, 9))
                    .isBetween(0.0, 0.013);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aPresetsRainWhitensAPeakOnlyWhereTheClimateSaysSo(int setting) {
        WeatherWorld world = new WeatherWorld(
                1, Climate.STANDARD.with(ClimateSetting.SNOW_LINE_OVER_PRESETS, setting), Landscape.PLAINS);
        world.director().settle(Preset.DOWNPOUR);
        assertThat(water(world, 50)[3]).isZero();
        assertThat(water(world, 90)[3]).isEqualTo(setting);
        assertThat(world.sample(0, 90, 0, reading).snow()).isEqualTo(setting);
        assertThat(reading.fallVelocityY()).isEqualTo(setting == 1 ? -1 : -9);
    }

    @ParameterizedTest
    @ValueSource(doubles = {100, 3000})
    void withNoLandscapeAndNoSnowLineSetHeightMakesNoSnow(double y) {
        WeatherWorld world = new WeatherWorld(5);
        List<WeatherType> heard = new ArrayList<>();
        world.setViewer(10, y, 20);
        world.watchPrecipitation((from, to) -> heard.add(to));
        for (int step = 0; step < 200; step++) {
            world.advance(61);
            assertThat(world.sample(10, y, 20, reading).snow()).isZero();
            assertThat(world.snapshot(10, y, 20))
                    .isEqualTo(world.snapshot(10, 20))
                    .isEqualTo(reading.snapshot());
            assertThat(water(world, y)).containsExactly(Scenes.water(world, 10, 20));
        }
        assertThat(heard).contains(WeatherType.RAIN).doesNotContain(WeatherType.SNOW);
    }

    @Test
    void aSnowLineThatIsSetHoldsForSamplesSnapshotsWatchesAndSoilAlike() {
        WeatherWorld world = new WeatherWorld(5, Climate.STANDARD.with(ClimateSetting.SNOW_LINE, 72), Landscape.PLAINS);
        List<WeatherType> heard = new ArrayList<>();
        world.setViewer(10, 100, 20);
        world.watchPrecipitation((from, to) -> heard.add(to));
        world.advance(world.secondsUntilPrecipitation(10, 20, 86_400).orElseThrow());
        for (int step = 0; step < 60; step++) {
            world.advance(1);
        }
        assertThat(world.sample(10, 100, 20, reading).type()).isEqualTo(WeatherType.SNOW);
        assertThat(world.snapshot(10, 100, 20).type()).isEqualTo(WeatherType.SNOW);
        assertThat(world.snapshot(10, 0, 20).type()).isEqualTo(WeatherType.RAIN);
        assertThat(heard).containsExactly(WeatherType.SNOW);
        assertThat(world.soil().moistureAt(10, 100, 20)).isLessThan(world.soil().moistureAt(10, 0, 20));
    }

    private static WeatherWorld jungleAt(double height) {
        return new WeatherWorld(5, Climate.STANDARD, Landscape.uniform("jungle", height));
    }

    private static float[] water(WeatherWorld world, double y) {
        WaterReading water = world.water().sample(10, y, 20, new WaterReading());
        return new float[] {water.film(), water.absorbed(), water.puddle(), water.snow()};
    }
}
