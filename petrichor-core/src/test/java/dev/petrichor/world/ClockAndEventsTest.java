package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClockAndEventsTest {
    private final WeatherWorld world = Scenes.dry("plains");
    private final WeatherClock clock = world.clock();
    private final List<String> events = new ArrayList<>();

    @Test
    void theClockPausesScalesAndIgnoresStepsThatAreNoTime() {
        clock.setScale(3);
        for (double step : new double[] {2, Double.NaN, -1, Double.POSITIVE_INFINITY}) {
            world.advance(step);
        }
        clock.setPaused(true);
        world.advance(5);
        assertThat(clock.time()).isEqualTo(6);
    }

    @Test
    void theDayStartsAtNineAndGoesRoundInTheClimatesDay() {
        WeatherWorld days =
                new WeatherWorld(1, Climate.STANDARD.with(ClimateSetting.DAY_SECONDS, 2400), Landscape.PLAINS);
        assertThat(days.timeOfDay()).isEqualTo(9);
        days.advance(1800);
        assertThat(days.timeOfDay()).isEqualTo(3);
        days.clock().set(-1200);
        assertThat(days.timeOfDay()).isEqualTo(21);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-20, -0.1, 0.1, 20})
    void aCorrectionNeitherJumpsNorGoesBack(double error) throws IOException {
        WeatherWorld server = new WeatherWorld(7);
        world.sync(server.syncMessage());
        server.clock().set(error);
        for (int frame = 0; frame < 500; frame++) {
            double before = clock.time();
            if (frame % 50 == 0) {
                world.sync(server.syncMessage());
            }
            server.advance(0.1);
            world.advance(0.1);
            assertThat(clock.time() - before).isBetween(0.049, 0.151);
        }
        assertThat(clock.time()).isCloseTo(server.clock().time(), within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"true, 1, 0.3", "true, 1, -20", "false, 0, 0.3", "false, 0, -20"})
    void aClientComesToRestWhereAStoppedServerDid(boolean paused, double scale, double error) throws IOException {
        WeatherWorld server = Scenes.dry("plains");
        world.sync(server.syncMessage());
        server.clock().set(error);
        server.clock().setPaused(paused);
        server.clock().setScale(scale);
        server.director().blendTo(Preset.STORM, 0);
        world.sync(server.syncMessage());
        for (int frame = 0; frame < 500; frame++) {
            double before = clock.time();
            world.advance(0.1);
            assertThat(clock.time()).isCloseTo(before, within(0.051));
        }
        assertThat(clock.time()).isEqualTo(error);
        assertThat(world.snapshot(0, 0)).isEqualTo(server.snapshot(0, 0));
    }

    @Test
    void anErrorOfHoursIsSetAtOnce() {
        clock.correctToward(7200);
        assertThat(clock.time()).isEqualTo(7200);
    }

    @Test
    void aSpellFiresOneStartOneTurnAndOneStop() {
        world.watchPrecipitation(this::record);
        run(Preset.RAIN, 30);
        run(Preset.SNOW, 30);
        run(Preset.CLEAR, 30);
        assertThat(events).containsExactly("CLEAR>RAIN", "RAIN>SNOW", "SNOW>CLEAR");
    }

    @Test
    void anIntensityThatWaversAroundAThresholdFiresOnce() {
        world.watchPrecipitation(this::record);
        for (int i = 0; i < 10; i++) {
            run(Preset.of("faint", WeatherType.RAIN, i % 2 == 0 ? 0.04 : 0.06, 0.5, 1), 60);
        }
        assertThat(events).containsExactly("CLEAR>RAIN");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 72})
    void aPlayerWhoZigzagsIntoRainHearsOfItOnceAtAnyPaceOfTheClock(double scale) {
        world.watchPrecipitation(this::record);
        world.director().blendTo(Preset.RAIN, 0, Region.around(0, 0, 100));
        clock.setScale(scale);
        for (int frame = 0; frame < 600; frame++) {
            world.setViewer(155 + 10 * Math.sin(frame * 0.1), 0);
            world.advance(0.1);
        }
        assertThat(events).containsExactly("CLEAR>RAIN");
    }

    @Test
    void aWatchCanStandElsewhereAndCancelItself() {
        PrecipitationWatch atViewer = world.watchPrecipitation(this::record);
        PrecipitationWatch[] far = new PrecipitationWatch[1];
        far[0] = world.watchPrecipitation((from, to) -> far[0].cancel()).moveTo(5000, 0);
        world.director().blendTo(Preset.RAIN, 0, Region.around(5000, 0, 100));
        world.advance(2);
        world.advance(2);
        assertThat(atViewer.current()).isEqualTo(WeatherType.CLEAR);
        run(Preset.CLEAR, 60);
        assertThat(far[0].current()).isEqualTo(WeatherType.RAIN);
    }

    private void record(WeatherType from, WeatherType to) {
        events.add(from + ">" + to);
    }

    private void run(Preset preset, int seconds) {
        world.director().blendTo(preset, 5);
        for (int frame = 0; frame < 10 * seconds; frame++) {
            world.advance(0.1);
        }
    }
}
