package dev.petrichor.world;

import static dev.petrichor.world.Scenes.dry;
import static dev.petrichor.world.Scenes.spell;
import static dev.petrichor.world.Scenes.water;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.surface.Film;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WaterStoresTest {
    private final WeatherWorld world = dry("plains");

    @ParameterizedTest
    @ValueSource(strings = {"drizzle", "rain", "downpour", "snow", "blizzard"})
    void theGridsFilmFollowsTheFixedRule(String name) {
        Preset preset = Preset.named(name);
        spell(world, preset, 5.3);
        assertThat((double) water(world).film())
                .isCloseTo(Film.step(0, preset.type(), preset.intensity(), 0.38, 5.3), within(1e-6));
    }

    @Test
    void settlingForSomeSecondsLeavesWhatThatMuchRainOnDryGroundDoes() {
        WeatherWorld rained = Scenes.dry("plains");
        Scenes.spell(rained, Preset.RAIN, 20);
        WeatherWorld settled = Scenes.dry("plains");
        Scenes.spell(settled, Preset.BLIZZARD, 500);
        settled.director().settle(Preset.RAIN, 20);
        assertThat(settled.clock().time()).isEqualTo(500);
        assertThat(Scenes.water(settled, 5, 5)).containsExactly(Scenes.water(rained, 5, 5), within(1e-6f));
        assertThat(Scenes.water(settled).absorbed()).isStrictlyBetween(0f, 1f);
    }

    @Test
    void theShineGoesFirstThenTheDarkAndThenThePuddlesEachToExactlyZero() {
        spell(world, Preset.DOWNPOUR, 15);
        assertThat(water(world).absorbed()).isCloseTo(0.5f, within(0.02f));
        world.advance(45);
        assertThat(water(world).absorbed()).isEqualTo(1);
        assertThat(water(world).puddle()).isCloseTo(0.95f, within(0.01f));
        world.advance(200);

        spell(world, Preset.CLEAR, 10);
        assertThat((double) water(world).film()).isCloseTo(Film.step(1, WeatherType.CLEAR, 0, 0.38, 10), within(1e-6));
        assertThat(world.water().isDry()).isFalse();
        world.advance(21);
        assertThat(world.water().isDry()).isTrue();
        assertThat(water(world).absorbed()).isBetween(0.65f, 0.8f);
        world.advance(90);
        assertThat(water(world).absorbed()).isZero();
        world.advance(170);
        assertThat(water(world).puddle()).isPositive();
        assertThat(world.water().isBare()).isFalse();
        world.advance(10);
        assertThat(world.water().isBare()).isTrue();
        assertThat(Scenes.grid(world)).containsOnly(0);
    }

    @Test
    void puddlesOutlastAShowerThatTailsOff() {
        spell(world, Preset.DOWNPOUR, 120);
        world.director().blendTo(Preset.CLEAR, 300);
        world.advance(340);
        assertThat(water(world).film()).isZero();
        assertThat(water(world).puddle()).isGreaterThan(0.3f);
    }

    @Test
    void drizzleLeavesNextToNoPuddles() {
        spell(world, Preset.DRIZZLE, 1000);
        assertThat(water(world).film()).isEqualTo(1);
        assertThat(water(world).puddle()).isLessThan(0.05f);
    }

    @Test
    void snowLiesInThreeMinutesAndMeltsInSixWettingTheGround() {
        spell(world, Preset.BLIZZARD, 175);
        assertThat(water(world).snow()).isBetween(0.9f, 0.99f);
        world.advance(6);
        assertThat(water(world).snow()).isEqualTo(1);
        spell(world, Preset.CLEAR, 200);
        assertThat(water(world).film()).isCloseTo(0.6f, within(0.02f));
        world.advance(155);
        assertThat(water(world).snow()).isPositive();
        world.advance(6);
        assertThat(water(world).snow()).isZero();
    }

    @Test
    void aThawKeepsASteadyFilm() {
        spell(world, Preset.BLIZZARD, 300);
        spell(world, Preset.CLEAR, 60);
        for (int frame = 0; frame < 300; frame++) {
            world.advance(0.1);
            assertThat(water(world).film()).isCloseTo(0.6f, within(1e-6f));
        }
    }

    @Test
    void whereItFreezesSnowSettlesToItsLastingCoverAndStaysDry() {
        WeatherWorld tundra = dry("tundra");
        assertThat(water(tundra).snow()).isEqualTo(0.8f);
        spell(tundra, Preset.BLIZZARD, 200);
        assertThat(water(tundra).snow()).isEqualTo(1);
        spell(tundra, Preset.CLEAR, 1200);
        assertThat(water(tundra).snow()).isCloseTo(0.8f, within(0.01f));
        assertThat(water(tundra).film()).isZero();
    }

    @Test
    void theClimateSetsTheTimes() {
        Climate quick =
                Climate.STANDARD.with(ClimateSetting.SNOW_FILL_SECONDS, 20).with(ClimateSetting.WATER_TICK, 0.1);
        WeatherWorld custom = new WeatherWorld(1, quick, Landscape.PLAINS);
        custom.director().settle(Preset.CLEAR);
        spell(custom, Preset.BLIZZARD, 10);
        assertThat(water(custom).snow()).isCloseTo(0.5f, within(0.02f));
    }

    @Test
    void aSettledClearSkyIsDryGroundWhateverFellBefore() {
        WeatherWorld wet = new WeatherWorld(3);
        spell(wet, Preset.DOWNPOUR, 100);
        assertThat(wet.water().isDry()).isFalse();
        wet.director().settle(Preset.CLEAR);
        assertThat(wet.water().isBare()).isTrue();
    }
}
