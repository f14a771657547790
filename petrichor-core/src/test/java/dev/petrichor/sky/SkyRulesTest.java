package dev.petrichor.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Strike;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkyRulesTest {
    private final WeatherWorld world = new WeatherWorld(44);
    private final WeatherReading reading = new WeatherReading();
    private final Daylight daylight = new Daylight();

    @ParameterizedTest
    @CsvSource({"1,60", "30,144", "1000,24", "1000,1000"})
    void thereAreNeverMoreThanThreeFlashesInASecond(double clockScale, int framesASecond) {
        world.director().settle(Preset.STORM);
        world.clock().setScale(clockScale);
        Flash flash = new Flash();
        world.watchStrikes(strike -> flash.offer(strike, strike.distanceFrom(0, 0)));
        List<Integer> rises = new ArrayList<>();
        double before = 0;
        for (int frame = 0; frame < 40 * framesASecond; frame++) {
            world.advance(1.0 / framesASecond);
            flash.advance(1.0 / framesASecond);
            if (flash.level() > before) {
                rises.add(frame);
            }
            before = flash.level();
        }
        assertThat(rises).hasSizeGreaterThan(5);
        for (int i = 3; i < rises.size(); i++) {
            assertThat(rises.get(i) - rises.get(i - 3)).isGreaterThan(framesASecond);
        }
    }

    @Test
    void aBoltIsOneUnbrokenChannelFromCloudToGroundWithFainterBranches() {
        for (int seed = 0; seed < 100; seed++) {
            List<double[]> trunk = new ArrayList<>();
            List<double[]> branches = new ArrayList<>();
            Bolt.trace(seed, (from, to, brightness) -> (brightness == 1 ? trunk : branches).addAll(List.of(from, to)));
            assertThat(trunk.get(0)[1]).isEqualTo(1);
            assertThat(trunk.get(trunk.size() - 1)).containsOnly(0);
            for (int i = 2; i < trunk.size(); i += 2) {
                assertThat(trunk.get(i)).isEqualTo(trunk.get(i - 1));
            }
            assertThat(branches).isNotEmpty().allMatch(point -> point[1] > 0);
            assertThat(trunk.size() + branches.size()).isLessThanOrEqualTo(2 * Bolt.MOST_SEGMENTS);
        }
    }

    @Test
    void aBoltIsDrawnToTheSpireNearbyAndNotToOneFarOff() {
        TriangleMesh spire =
                new TriangleMesh(new float[] {2900, 0, 0, 3100, 0, 0, 3000, 2500, 100}, new int[] {0, 1, 2});
        world.setShelter(ShelterMap.bake(List.of(spire), ShelterSettings.of(15, 100)), 100);
        double[] point = new double[3];
        world.strikePoint(new Strike(0, 0, 20, 1, 0), point);
        assertThat(point).containsExactly(new double[] {30, 25, 1}, within(2.0));
        world.strikePoint(new Strike(0, -50, 20, 1, 0), point);
        assertThat(point).containsExactly(-50, Double.NEGATIVE_INFINITY, 20);
    }

    @Test
    void sunAndMoonDimByTheWeathersLight() {
        for (double hour : new double[] {0, 12}) {
            daylight.set(hour, new WeatherReading(), 0);
            float full = daylight.direct().green();
            world.director().settle(Preset.DOWNPOUR);
            daylight.set(hour, world.sample(0, 0, reading), 0);
            assertThat(daylight.direct().green() / full).isCloseTo(0.48f, within(1e-6f));
            assertThat(daylight.toLightY()).isGreaterThan(0.7f);
        }
    }

    @Test
    void theLightHasNoStepInADayOfNaturalWeatherAndIsDarkWhenItTurnsFromSunToMoon() {
        daylight.set(0, world.sample(0, 0, reading), 0);
        for (int step = 1; step <= 24_000; step++) {
            float direct = daylight.direct().red();
            float horizon = daylight.horizon().red();
            float toLight = daylight.toLightX();
            world.advance(0.5);
            daylight.set(step / 1000.0, world.sample(0, 0, reading), 0);
            assertThat(daylight.direct().red()).isCloseTo(direct, within(0.01f));
            assertThat(daylight.horizon().red()).isCloseTo(horizon, within(0.01f));
            assertThat(Math.abs(daylight.toLightX() - toLight) * direct).isLessThan(0.001f);
        }
    }

    @Test
    void fogThickensFromAClearDayThroughADownpourToABlizzard() {
        Map.of(Preset.CLEAR, 0.0001f, Preset.DOWNPOUR, 0.002f, Preset.BLIZZARD, 0.009f)
                .forEach((preset, about) -> {
                    world.director().settle(preset);
                    daylight.set(12, world.sample(0, 0, reading), 0);
                    assertThat(daylight.fogDensity()).as(preset.name()).isBetween(0.65f * about, 1.1f * about);
                });
    }
}
