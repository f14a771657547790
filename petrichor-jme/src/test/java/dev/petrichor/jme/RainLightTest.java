package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.surface.SurfaceSetting;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where drops shine, and what they show against. */
class RainLightTest extends EngineTestBase {
    @BeforeEach
    void lookAhead() {
        game.look(0, 1.5f, 0, 0, 1.5f, -1);
    }

    @Test
    void aSpotLightShinesOnlyInItsBeamFromItsFirstFrameToItsLast() {
        // The survey takes many frames over so large a scene.
        IntStream.range(0, 2000).forEach(i -> add(new Node()));
        game.switchLightsOff();
        freeze(STILL_DOWNPOUR, WeatherView.BEAUTY);
        game.longExposure(3);
        SpotLight headlight = new SpotLight(
                new Vector3f(0, 1.5f, -5), Vector3f.UNIT_X.clone(), 30, ColorRGBA.White.mult(8), 0.2f, 0.3f);
        game.getRootNode().addLight(headlight);

        Picture lit = game.frame();
        assertThat(lit.litBetween(2, 1.2f, -5, 4, 1.8f, -5)).isGreaterThan(0.1);
        assertThat(lit.litBetween(-4, 0, -5, -0.5f, 3, -5)).isZero();
        game.getRootNode().removeLight(headlight);
        assertThat(game.frame().brightest()).isZero();
    }

    @Test
    void eightLampsShineAndABrightOneCountsBeforeDimOnesThatAreNearer() {
        game.switchLightsOff();
        for (int i = 0; i < 8; i++) {
            game.getRootNode()
                    .addLight(new PointLight(new Vector3f(i - 3.5f, 1.5f, -6), ColorRGBA.White.mult(30), 0.5f));
            game.getRootNode().addLight(new PointLight(new Vector3f(0, 1.5f, 1), ColorRGBA.White.mult(0.01f), 0.5f));
        }
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        Picture picture = game.longExposure(30);
        for (int i = 0; i < 8; i++) {
            assertThat(picture.litBetween(i - 3.7f, 1.3f, -6, i - 3.3f, 1.7f, -6))
                    .as("lamp %d", i)
                    .isGreaterThan(0.3);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "0.1, false"})
    void dropsShowOnceBeforeABlendedSurfaceAndThroughItByItsClearness(float alpha, boolean writesDepth) {
        Geometry wall = painted(box(-30, -9, -9.1f, 30, 20, -9), 0);
        Geometry pane = painted(box(-30, -9, -5.01f, 30, 20, -5), 0);
        // Or the rain between the two would differ.
        pane.setUserData(WeatherState.SHELTERS, false);
        freeze(STILL_DOWNPOUR, WeatherView.BEAUTY);
        weather.surfaces().set(wall, SurfaceSetting.WET_RESPONSE, 0);
        weather.surfaces().set(pane, SurfaceSetting.WET_RESPONSE, 0);
        double before = game.frame().mean();
        pane.setCullHint(Spatial.CullHint.Always);
        double all = game.frame().mean();
        assertThat(all).isGreaterThan(1.3 * before);

        pane.setCullHint(Spatial.CullHint.Inherit);
        pane.getMaterial().setColor("Color", new ColorRGBA(0, 0, 0, alpha));
        pane.getMaterial().getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        pane.getMaterial().getAdditionalRenderState().setDepthWrite(writesDepth);
        pane.setQueueBucket(RenderQueue.Bucket.Transparent);
        double expected = before + (1 - alpha) * (all - before);
        assertThat(game.frame().mean()).isBetween(0.93 * expected, 1.07 * expected);
    }
}
