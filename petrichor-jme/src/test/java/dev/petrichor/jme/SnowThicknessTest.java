package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.PointLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.weather.Preset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Deep snow changes the outline of the game's own things. */
class SnowThicknessTest extends EngineTestBase {
    private static final Preset STILL_BLIZZARD = Preset.BLIZZARD.withWind(0, 0);

    private Geometry snowOnACrate(WeatherView view) {
        Geometry crate = add(box(-0.5f, 0, -0.5f, 0.5f, 1, 0.5f));
        snow(view);
        return crate;
    }

    private void snow(WeatherView view) {
        frameMetres(2);
        game.look(0, 1, 4, 0, 1, 0);
        freeze(STILL_CLEAR, view);
        weather.settle(STILL_BLIZZARD, 1800);
        hideParticles();
    }

    private double aboveTheCrate() {
        return game.frame().litBetween(-0.25f, 1.03f, 0, 0.25f, 1.15f, 0);
    }

    @Test
    void aCrateWearsARoundedCapThatGoesWithTheSnow() {
        snowOnACrate(WeatherView.SNOW);
        Picture picture = game.frame();
        assertThat(aboveTheCrate()).isEqualTo(1);
        assertThat(picture.litBetween(0.48f, 1.22f, 0, 0.7f, 1.6f, 0))
                .as("its corner")
                .isZero();
        assertThat(picture.litBetween(-0.5f, 1.4f, 0, 0.5f, 1.8f, 0)).isZero();
        assertThat(picture.litBetween(-0.4f, 0.2f, 0.5f, 0.4f, 0.9f, 0.5f))
                .as("its side")
                .isZero();

        weather.settle(STILL_DOWNPOUR, 1800);
        assertThat(drawnSnow()).isZero();
    }

    private int drawnSnow() {
        int[] count = new int[1];
        game.frame();
        game.getViewPort()
                .getScenes()
                .forEach(scene -> scene.depthFirstTraversal(
                        part -> count[0] += String.valueOf(part.getName()).startsWith("Petrichor snow on") ? 1 : 0));
        return count[0];
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theCapGoesAtOnceWithACrateThatIsMovedOrRemoved(boolean moved) {
        Geometry crate = snowOnACrate(WeatherView.SNOW);
        assertThat(aboveTheCrate()).isEqualTo(1);
        if (moved) {
            crate.move(0, -0.5f, 0);
        } else {
            crate.removeFromParent();
        }
        assertThat(aboveTheCrate()).isZero();
    }

    @Test
    void aBodyThatTremblesAtRestKeepsItsCap() {
        snowOnACrate(WeatherView.SNOW).rotate(1e-4f, 0, 0).move(0, 1e-4f, 0);
        assertThat(aboveTheCrate()).isEqualTo(1);
    }

    @Test
    void whatHoldsNoSnowHasNoCap() {
        Geometry crate = snowOnACrate(WeatherView.SNOW);
        assertThat(drawnSnow()).isPositive();
        switchOff(SurfaceEffect.SNOW);
        assertThat(drawnSnow()).isZero();

        weather.surfaces().setEnabled(SurfaceEffect.SNOW, true);
        crate.setUserData(SurfaceSetting.SNOW_RESPONSE.key(), 0f);
        weather.awaitShelter();
        assertThat(drawnSnow()).isZero();
    }

    @Test
    void theCapIsLitByTheLightsOfItsOwnNode() {
        Node lit = add(new Node("lit"));
        lit.attachChild(box(-0.5f, 0, -0.5f, 0.5f, 1, 0.5f));
        game.switchLightsOff();
        snow(WeatherView.BEAUTY);
        float dark = steadyFrame().at(0, 1.1f, 0.4f);
        lit.addLight(new PointLight(new Vector3f(0, 2, 2), ColorRGBA.White.mult(3 * Engine.PBR_WHITE), 20));
        assertThat(steadyFrame().at(0, 1.1f, 0.4f)).isGreaterThan(dark + 0.3f);
    }

    @Test
    void theCapStaysOnItsCrateWhenTheOriginShifts() {
        snowOnACrate(WeatherView.SNOW);
        weather.shiftOrigin(640, 0);
        game.getRootNode().getChildren().forEach(child -> child.move(-640, 0, 0));
        game.look(-640, 1, 4, -640, 1, 0);
        assertThat(game.frame().litBetween(-640.25f, 1.03f, 0, -639.75f, 1.15f, 0))
                .isEqualTo(1);
    }
}
