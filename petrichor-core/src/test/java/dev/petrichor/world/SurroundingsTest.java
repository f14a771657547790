package dev.petrichor.world;

import static dev.petrichor.world.Scenes.DAY;
import static dev.petrichor.world.Scenes.YEAR;
import static dev.petrichor.world.Scenes.inYear;
import static dev.petrichor.world.Scenes.spell;
import static dev.petrichor.world.Scenes.water;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.sky.Daylight;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherType;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SurroundingsTest {
    /** Ridges 120 m high and 400 m apart, with a valley along x = 0. */
    private static final Landscape RIDGES = new Landscape() {
        @Override
        public String biomeAt(double x, double z) {
            return "forest";
        }

        @Override
        public double heightAt(double x, double z) {
            return -60 * Math.cos(x * Math.PI / 200);
        }
    };

    private final WeatherWorld world = Scenes.dry("plains");
    private final Surroundings around = world.surroundings();

    @Test
    void windAndWetnessChillAndARoomTakesBothAway() {
        world.setShelter(Scenes.room(), 1);
        spell(world, Preset.STORM, 10);
        float air = around.temperatureAt(50, 1, 0);
        float dry = around.feltTemperatureAt(50, 1, 0, 0);
        assertThat(dry).isLessThan(air - 3);
        assertThat(around.feltTemperatureAt(50, 1, 0))
                .isEqualTo(around.feltTemperatureAt(50, 1, 0, 1))
                .isLessThan(dry - 4);
        assertThat(around.feltTemperatureAt(0, 1, 0)).isEqualTo(air);
        assertThat(around.feltTemperatureAt(0, 1, 0, 1)).isEqualTo(air - 4);
    }

    @Test
    void noSnowLiesUnderARoofAndTheGripThereIsFull() {
        world.setShelter(Scenes.roof(1), 1);
        assertThat(around.gripAt(50, 0, 0)).isEqualTo(1);
        spell(world, Preset.DRIZZLE, 100);
        assertThat(around.gripAt(50, 0, 0)).isEqualTo(0.7f);
        spell(world, Preset.BLIZZARD, 600);
        assertThat(around.snowDepthAt(50, 0, 0)).isGreaterThan(0.1f);
        assertThat(around.gripAt(50, 0, 0)).isEqualTo(0.35f);
        assertThat(around.snowDepthAt(0, 0, 0)).isZero();
        assertThat(around.gripAt(0, 0, 0)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aVehicleSheltersItsOwnFloorButNotTheRoadUnderIt(boolean roadIsKnown) {
        world.setShelter(roadIsKnown ? ShelterMap.bake(List.of(slab(0)), ShelterSettings.forUnits(1)) : null, 1);
        world.addMovingShelter(MovingShelter.of(List.of(slab(0.4f), slab(2)), 1));
        spell(world, Preset.BLIZZARD.withWind(0, 0), 600);

        assertThat(around.gripAt(0, 0, 0)).isEqualTo(0.35f);
        assertThat(around.snowDepthAt(0, 0, 0)).isGreaterThan(0.1f);
        assertThat(around.gripAt(0, 0.4, 0)).isEqualTo(1);
        assertThat(around.snowDepthAt(0, 0.4, 0)).isZero();
        assertThat(around.gripAt(0, 2, 0)).isEqualTo(0.35f);
    }

    private static TriangleMesh slab(float y) {
        return new TriangleMesh(new float[] {-3, y, -3, -3, y, 3, 3, y, 3, 3, y, -3}, new int[] {0, 1, 2, 0, 2, 3});
    }

    @Test
    void puddlesFreezeAndLastAndThawAgain() {
        WeatherWorld winter = inYear(1, "taiga", 0.875);
        winter.director().settle(Preset.DOWNPOUR);
        assertThat(water(winter).ice()).isZero();
        spell(winter, Preset.CLEAR, 300);
        assertThat(water(winter).ice()).isEqualTo(1);
        assertThat(water(winter).puddle()).isGreaterThan(0.3f);
        assertThat(winter.surroundings().gripAt(0, 48, 0)).isLessThan(0.2f);
        spell(winter, Preset.RAIN, 300);
        assertThat(water(winter).ice()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0.875, 0.12, true", "0.875, 1, false", "0.375, 0.12, false"})
    void aColdClearMorningHasHoarFrostThatTheSunTakes(double share, double cloudCover, boolean frosty) {
        WeatherWorld morning = inYear(1, "plains", share - 2 * DAY / 24 / YEAR);
        morning.director().settle(Preset.of("dry", WeatherType.CLEAR, 0, cloudCover, 2));
        assertThat(morning.timeOfDay()).isCloseTo(7, within(1e-6));
        assertThat(water(morning).frost()).isCloseTo(frosty ? 1 : 0, within(0.01f));
        morning.advance(DAY / 4);
        assertThat(water(morning).frost()).isCloseTo(0, within(0.01f));
    }

    @Test
    void oneSeesSeventyFiveMetresInFogAsThePictureDoesAndNoFogIsIndoors() {
        world.setShelter(Scenes.room(), 1);
        float clear = around.visibilityAt(50, 1, 0);
        spell(world, Preset.named("fog"), 1);
        Daylight light = new Daylight();
        light.set(12, world.sample(50, 1, 0, new WeatherReading()), 0);
        assertThat(around.visibilityAt(50, 1, 0))
                .isCloseTo(75, within(1f))
                .isCloseTo(3 / light.fogDensity(), within(1e-3f));
        assertThat(light.fogExtinction()).isEqualTo(0.04f);
        assertThat(around.fogAt(50, 1, 0)).isEqualTo(1);
        assertThat(around.fogAt(50, light.fogTop() - WeatherReading.FOG_EDGE / 2, 0))
                .isEqualTo(0.5f);
        assertThat(around.fogAt(0, 1, 0)).isZero();
        assertThat(around.visibilityAt(0, 1, 0)).isEqualTo(clear).isGreaterThan(40_000);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-3000, 0, 3000})
    void withNoLandscapeThePresetsFogIsAtEveryHeight(double y) {
        WeatherWorld unknown = new WeatherWorld(1);
        unknown.director().settle(Preset.FOG);
        assertThat(unknown.surroundings().fogAt(0, y, 0)).isEqualTo(1);
    }

    @Test
    void fogThatIsDirectedInEveryFrameReachesAClient() throws IOException {
        for (int frame = 0; frame <= 200; frame++) {
            world.director().blendTo(Preset.CLEAR.withFog(frame / 400.0), 0.5);
            world.advance(0.1);
        }
        WeatherWorld client = Scenes.dry("plains");
        client.sync(world.syncMessage());
        assertThat(client.snapshot(0, 0).fog()).isCloseTo(0.5, within(0.02));
        assertThat(client.field().snapshot(0, 0, 10).fog()).isCloseTo(0.25, within(0.02));
    }

    @Test
    void naturalFogLiesInValleysOnSomeCalmMorningsAndNeverInADesertOrWhenSwitchedOff() {
        WeatherField valley = new WeatherField(1, Climate.STANDARD, RIDGES);
        WeatherField desert = new WeatherField(1, Climate.STANDARD, Landscape.uniform("desert", 0));
        WeatherField off = new WeatherField(1, Climate.STANDARD.with(ClimateSetting.NATURAL_FOG, 0), RIDGES);
        WeatherReading reading = new WeatherReading();
        int foggyDawns = 0;
        for (int hour = 0; hour < 200 * 24; hour++) {
            double time = (hour - 9) * DAY / 24;
            if (valley.sample(0, 0, time, reading).fog() > 0) {
                assertThat(hour % 24).isBetween(2, 8);
                assertThat(Math.hypot(reading.steadyWindX(), reading.steadyWindZ()))
                        .isLessThan(3.6);
                foggyDawns += hour % 24 == 6 && reading.fog() > 0.5 ? 1 : 0;
            }
            assertThat(valley.sample(200, 0, time, reading).fog())
                    .as("on the ridge")
                    .isZero();
            assertThat(desert.sample(0, 0, time, reading).fog()).isZero();
            assertThat(off.sample(0, 0, time, reading).fog()).isZero();
        }
        assertThat(foggyDawns).isBetween(10, 60);
    }
}
