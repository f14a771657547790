package dev.petrichor.world;

import static dev.petrichor.world.Scenes.spell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.weather.Preset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShelteredQueriesTest {
    private final WeatherWorld world = Scenes.dry("plains");

    @ParameterizedTest
    @ValueSource(floats = {1, 100, 0.03f})
    void theWindCarriesRainUnderOneEdgeOfARoofInAnyUnits(float unitsPerMetre) {
        // A drift of 9 m/s, as fast as the drops fall.
        spell(world, Preset.DOWNPOUR.withWind(Math.sqrt(9 * 14), 0), 20);
        assertThat(world.wetnessAt(0, 0, 0, 0, 1, 0)).as("with no shelter").isEqualTo(1);
        world.setShelter(Scenes.roof(unitsPerMetre), unitsPerMetre);
        assertThat(world.rainShadowAt(0, 0).direction()).isEqualTo(RainDirection.of(1, -1, 0));
        assertThat(world.wetnessAt(-3, 0, 0, 0, 1, 0)).isEqualTo(1);
        assertThat(world.wetnessAt(2, 0, 0, 0, 1, 0)).isZero();
        // The roof's lee is open overhead, so scattered drops fall there, and soak it in the end.
        assertThat(world.precipitationAt(5.5, 0.5, 0)).isEqualTo(0.35f);
        assertThat(world.wetnessAt(5.5, 0, 0, 0, 1, 0)).isBetween(0.35f, 0.9f);
        world.advance(100);
        assertThat(world.wetnessAt(5.5, 0, 0, 0, 1, 0)).isEqualTo(1);
        assertThat(world.precipitationAt(0, 2, 0)).isZero();
        assertThat(world.precipitationAt(0, 4, 0)).isEqualTo(1);
        assertThat(world.coverAt(3.5, 1, 0)).isEqualTo(Cover.OVERHANG);
        assertThat(world.coverAt(5.5, 1, 0)).isEqualTo(Cover.OPEN);
    }

    @Test
    void theWorldTellsItsUnitsAndItsMovingSheltersButLetsNobodyChangeTheList() {
        WeatherWorld scaled = Scenes.dry("plains");
        List<MovingShelter> moving = scaled.movingShelters();
        MovingShelter canopy = MovingShelter.of(List.of(Scenes.roofMesh(100)), 100);
        scaled.setShelter(null, 100);
        scaled.addMovingShelter(canopy);
        assertThat(scaled.unitsPerMetre()).isEqualTo(100);
        assertThat(moving).containsExactly(canopy).isSameAs(scaled.movingShelters());
        assertThatThrownBy(moving::clear).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void aBreezeBarelyLeansRainAGaleCarriesItWholeAndSnowEddiesIntoTheLee() {
        spell(world, Preset.DOWNPOUR.withWind(5, 0), 1);
        assertThat(world.rainShadowAt(0, 0).direction().slopeX()).isEqualTo(25 / 128f);
        spell(world, Preset.STORM.withWind(14, 0), 1);
        assertThat(world.rainShadowAt(0, 0).direction().slopeX()).isEqualTo(199 / 128f);
        spell(world, Preset.SNOW.withWind(2, 0), 1);
        assertThat(world.rainShadowAt(0, 0).direction().slopeX()).isEqualTo(13 / 128f);
        spell(world, Preset.BLIZZARD.withWind(16, 0), 1);
        assertThat(world.rainShadowAt(0, 0).direction().slopeX()).isEqualTo(35 / 128f);
    }

    @Test
    void theDirectionStaysWithinSixtyDegreesInAnyGale() {
        for (int degrees = 0; degrees < 360; degrees++) {
            double angle = Math.toRadians(degrees);
            spell(world, Preset.STORM.withWind(90 * Math.cos(angle), 90 * Math.sin(angle)), 1);
            RainDirection direction = world.rainShadowAt(0, 0).direction();
            assertThat(Math.hypot(direction.slopeX(), direction.slopeZ())).isBetween(1.68, Math.sqrt(3));
            assertThat(direction.slopeX() * 128 % 1).isZero();
        }
    }

    @Test
    void theShadowStaysPutFromAStormsFirstDropUntilTheGroundIsBare() {
        world.setShelter(Scenes.roof(1), 1);
        world.director().blendTo(Preset.STORM.withWind(-12, 5), 20);
        world.advance(0.01);
        RainShadow first = world.rainShadowAt(10, 10);
        for (int second = 0; second < 600; second++) {
            if (second == 100) {
                world.director().blendTo(Preset.CLEAR.withWind(2, 0), 30);
            }
            world.advance(1);
            assertThat(world.rainShadowAt(10, 10)).as("second %d", second).isSameAs(first);
        }
        assertThat(world.water().isBare()).isTrue();
        world.advance(800);
        assertThat(world.rainShadowAt(10, 10).direction()).isEqualTo(RainDirection.of(9, -128, 0));
    }

    @Test
    void inNaturalWeatherTheDirectionUnderWetGroundMovesAStepAtATime() {
        world.director().returnToNatural(0);
        RainDirection last = world.rainShadowAt(20, 20).direction();
        int wetSeconds = 0;
        int leaps = 0;
        for (int second = 0; second < 6 * 3600; second++) {
            boolean wet = Scenes.water(world, 20, 20)[0] > 0.1;
            world.advance(1);
            RainDirection now = world.rainShadowAt(20, 20).direction();
            float moved = Math.max(Math.abs(now.slopeX() - last.slopeX()), Math.abs(now.slopeZ() - last.slopeZ()));
            wetSeconds += wet ? 1 : 0;
            leaps += wet && moved > 1 / 32f ? 1 : 0;
            last = now;
        }
        assertThat(wetSeconds).isGreaterThan(1800);
        assertThat(leaps).isZero();
    }
}
