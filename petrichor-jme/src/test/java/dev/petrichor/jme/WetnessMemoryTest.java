package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.petrichor.surface.Film;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WetnessMemoryTest extends WaterTestBase {
    private static final double PLAINS_DRYNESS = 1 - 0.62;

    @BeforeEach
    void addTheGround() {
        add(ground());
        lookDownOn(0, 0, 10);
    }

    private static float dried(double seconds) {
        return (float) Film.step(1, WeatherType.CLEAR, 0, PLAINS_DRYNESS, seconds);
    }

    private static float soaked(double seconds) {
        return (float) Film.step(0, WeatherType.RAIN, 1, PLAINS_DRYNESS, seconds);
    }

    @ParameterizedTest
    @ValueSource(floats = {2, 20})
    void groundThatGainsARoofDriesAtTheFilmsRateAndSoaksAtItWhenTheRoofGoes(float cameraHeight) {
        game.look(0, cameraHeight, 0, 0, 0, 0);
        // The near plane cuts the roof away.
        game.getCamera().setFrustumNear(cameraHeight - 1);
        freeze(STILL_DOWNPOUR, WeatherView.WETNESS);
        game.update();
        Geometry roof = add(roof(0, 0));
        game.update();
        assertThat(after(0).darkest())
                .as("no pixel at once, not even at the new edge")
                .isGreaterThan(0.97);
        assertThat(after(10).at(0, 0, 0)).isCloseTo(dried(10), within(0.01f));
        assertThat(after(25).at(0, 0, 0)).isZero();
        assertThat(game.frame().at(4, 0, 0)).isEqualTo(1);

        roof.removeFromParent();
        game.update();
        assertThat(after(0).at(0, 0, 0)).isZero();
        assertThat(after(4).at(0, 0, 0)).isCloseTo(soaked(4), within(0.01f));
        assertThat(after(6).darkest()).isEqualTo(1);
    }

    @Test
    void groundThatTheWindTurnsTheRainOntoSoaksAtTheFilmsRate() {
        add(roof(0, 0));
        freeze(STILL_DOWNPOUR, WeatherView.WETNESS);
        assertThat(game.frame().at(-0.5f, 0, 0)).isZero();
        weather.director().settle(Preset.DOWNPOUR.withWind(12, 0));
        after(0);
        Picture later = after(5);
        assertThat(later.at(-0.5f, 0, 0)).isCloseTo(soaked(5), within(0.01f));
        assertThat(later.at(3.5f, 0, 0))
                .as("in the new lee, which is open overhead")
                .isEqualTo(1);
    }

    @Test
    void withTheSwitchOffGroundFollowsItsShelterAtOnce() {
        freeze(STILL_DOWNPOUR, WeatherView.WETNESS);
        switchOff(SurfaceEffect.MEMORY);
        game.update();
        add(roof(0, 0));
        game.update();
        assertThat(after(0).at(0, 0, 0)).isZero();
    }

    @Test
    void aCharacterWhoWalksIndoorsStaysWetThenDriesAndSoaksAgainOutside() {
        add(room(3));
        Node character = add(Skins.skinned(box(-0.3f, 0, -0.3f, 0.3f, 1.7f, 0.3f)));
        character.move(5, 0, 0);
        freeze(STILL_DOWNPOUR, WeatherView.WETNESS);
        assertThat(game.frame().at(5, 1.7f, 0)).isEqualTo(1);
        character.move(-5, 0, 0);
        assertThat(game.frame().at(0, 1.7f, 0)).isEqualTo(1);
        assertThat(after(10).at(0, 1.7f, 0)).isCloseTo(dried(10), within(0.01f));
        assertThat(game.frame().at(1, 0, 0)).as("the floor").isZero();
        assertThat(after(25).at(0, 1.7f, 0)).isZero();
        character.move(5, 0, 0);
        assertThat(after(3).at(5, 1.7f, 0)).isCloseTo(soaked(3), within(0.01f));
    }

    @Test
    void patternsDoNotSlideOverWhatMovesAndTurns() {
        Node car = add(new Node());
        car.attachChild(box(-1, 0.5f, -1, 1, 1.5f, 1));
        Material paint = ((Geometry) car.getChild(0)).getMaterial();
        paint.setFloat("Roughness", 0.2f);
        paint.setInt("DebugValuesMode", 0);
        car.setUserData(WeatherState.SHELTERS, false);
        lookDownOn(0, 0, 0.5f);
        freezeJustAfterRain(WeatherView.BEAUTY);
        switchOff(SurfaceEffect.PUDDLES);
        double[] parked = values(game.frame());

        car.move(3.3f, 0, 1.7f).rotate(0, FastMath.PI, 0);
        game.getCamera().setLocation(new Vector3f(3.3f, 2, 1.7f));
        game.getCamera().lookAt(new Vector3f(3.3f, 0, 1.7f), Vector3f.UNIT_Z);
        assertThat(likeness(values(game.frame()), parked, 0, 0)).isGreaterThan(0.97);
    }
}
