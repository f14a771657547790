package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherType;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing that is shown jumps: at the start, and at a clock of a year, 1,000 km out. */
class SmoothnessTest {
    private static final double FRAME = 1 / 60.0;

    private final WeatherWorld world = Scenes.patchwork(21);
    private final WeatherReading reading = new WeatherReading();
    private float[] last;
    private double largestStep;
    private double largestWindStep;

    @ParameterizedTest
    @CsvSource({"0, 0", "31536000, 1024000"})
    void whereRainBeginsAndEnds(double time, double x) {
        world.clock().set(time);
        world.advance(world.field().secondsUntilClear(x + 99, 0, time, 1e5).orElseThrow() + 1);
        world.advance(world.secondsUntilPrecipitation(x + 99, 0, 1e5).orElseThrow() - 0.5);
        assertThat(frame(x + 99, 0).type()).isEqualTo(WeatherType.CLEAR);
        int wetFrames = 0;
        for (int frame = 0; frame < 60 * 3600; frame++) {
            wetFrames += frame(x + 99, 0).rain() > 0 ? 1 : 0;
        }
        assertThat(wetFrames).isBetween(600, 60 * 3500);
        assertThat(largestStep).isBetween(1e-5, 0.002);
        assertThat(largestWindStep).isBetween(1e-3, 0.1);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "31536000, 1024000"})
    void whenABlendIsInterruptedByAnother(double time, double x) {
        world.clock().set(time);
        for (int turn = 0; turn < 28; turn++) {
            Preset preset = Preset.builtIn().get(turn * 3 % 7);
            switch (turn % 4) {
                case 0 -> world.director().blendTo(preset, 10, Region.around(x, 0, 100));
                case 1 -> world.director().returnToNatural(10);
                default -> world.director().blendTo(preset.withWind(turn - 14, 3), 10);
            }
            for (int frame = 0; frame < 217; frame++) {
                frame(x + 120, 0);
            }
        }
        assertThat(largestStep).isBetween(1e-4, 0.005);
        assertThat(largestWindStep).isLessThan(0.5);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "31536000, 1024000"})
    void whenAPlayerZigzagsOverABorderWhichFiresNoFloodOfEvents(double time, double x) {
        double border = x + 240;
        world.clock().set(time);
        while (!rainsOnTheJungleOnly(border)) {
            world.advance(30);
        }
        List<WeatherType> events = new ArrayList<>();
        world.watchPrecipitation((from, to) -> events.add(to));
        int crossings = 0;
        for (int frame = 0; frame < 60 * 90; frame++) {
            boolean wasWet = reading.rain() > 0;
            // Up to 12 m/s, and from one side of the eased border to the other.
            crossings += (frame(border + 17 * Math.sin(frame * FRAME * 0.7), 0).rain() > 0) != wasWet ? 1 : 0;
        }
        assertThat(crossings).isGreaterThan(15);
        assertThat(events).containsExactly(WeatherType.RAIN);
        assertThat(largestStep).isLessThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "31536000, 1024000"})
    void whenAPlayerClimbsOverTheSnowLine(double time, double x) {
        world.clock().set(time);
        while (world.sample(x + 99, 320, reading).intensity() < 0.6) {
            world.advance(30);
        }
        assertThat(frame(x + 99, 240).snow()).isZero();
        for (double z = 240; z < 400; z += 10 * FRAME) {
            frame(x + 99, z);
        }
        assertThat(reading.rain()).isZero();
        assertThat(reading.snow()).isGreaterThan(0.3f);
        assertThat(largestStep).isLessThan(0.005);
    }

    private boolean rainsOnTheJungleOnly(double border) {
        for (int ahead = 0; ahead <= 90; ahead += 10) {
            double time = world.clock().time() + ahead;
            if (world.field().snapshot(border - 17, 0, time).intensity() < 0.3
                    || world.field().snapshot(border + 17, 0, time).intensity() > 0) {
                return false;
            }
        }
        return true;
    }

    private WeatherReading frame(double x, double z) {
        world.setViewer(x, z);
        world.advance(FRAME);
        world.sample(x, z, reading);
        float[] water = Scenes.water(world, x, z);
        float[] shown = {
            reading.windX(),
            reading.windZ(),
            reading.rain(),
            reading.snow(),
            reading.cloudCover(),
            reading.light(),
            water[0],
            water[1],
            water[2],
            water[3]
        };
        for (int i = 0; last != null && i < shown.length; i++) {
            double step = Math.abs(shown[i] - last[i]);
            largestWindStep = Math.max(largestWindStep, i < 2 ? step : 0);
            largestStep = Math.max(largestStep, i < 2 ? 0 : step);
        }
        last = shown;
        return reading;
    }
}
