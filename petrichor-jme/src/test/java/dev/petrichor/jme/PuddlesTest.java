package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.weather.Preset;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuddlesTest extends WaterTestBase {
    private Geometry ground;

    @BeforeEach
    void lookAtTheGround() {
        ground = add(ground());
        lookDownOn(0, 0, 20);
    }

    @Test
    void atFullLevelTheyCoverAboutAQuarterOfFlatGround() {
        lookDownOn(0, 0, 48);
        freezeJustAfterRain(WeatherView.PUDDLES);
        assertThat(game.frame().mean()).isBetween(0.21, 0.29);
    }

    @Test
    void theyOutlastTheFilmShrinkFromTheRimAndVanishEntirely() {
        freezeJustAfterRain(WeatherView.PUDDLES);
        Picture full = game.frame();
        Picture later = after(100);
        assertThat(weather.wetnessAt(Vector3f.ZERO, Vector3f.UNIT_Y)).isZero();
        assertThat(later.mean()).isBetween(0.02, 0.6 * full.mean());
        assertThat(later.brightest()).as("what is left is as deep as ever").isEqualTo(1);
        assertThat(later.brightest(full).differenceFrom(full)).as("none is new").isZero();
        assertThat(after(210).brightest()).isZero();
    }

    @Test
    void theyShowFromEightDirectionsUnderAnOvercastSky() {
        game.switchLightsOff();
        game.getRootNode().addLight(new DirectionalLight(new Vector3f(0, -1, 0), ColorRGBA.Gray));
        game.getCamera().setParallelProjection(false);
        game.getCamera().setFrustumPerspective(40, 1.5f, 0.1f, 200);
        game.getViewPort().setBackgroundColor(ColorRGBA.Gray);
        freeze(STILL_DOWNPOUR, WeatherView.PUDDLES);
        hideParticles();
        weather.setSkyColors(ColorRGBA.Gray, ColorRGBA.Gray);
        try {
            for (int eighth = 0; eighth < 8; eighth++) {
                float bearing = eighth * FastMath.QUARTER_PI;
                game.look(4 * FastMath.cos(bearing), 1.7f, 4 * FastMath.sin(bearing), 0, 0, 0);
                weather.setView(WeatherView.PUDDLES);
                Picture mask = game.frame();
                weather.setView(WeatherView.BEAUTY);
                assertThat(contrast(game.frame(), mask))
                        .as("from bearing %d", eighth)
                        .isGreaterThan(0.1);
            }
        } finally {
            game.getViewPort().setBackgroundColor(ColorRGBA.BlackNoAlpha);
        }
    }

    /** Row by row, since both brighten toward the horizon: by what share puddles differ from the ground beside them. */
    private static double contrast(Picture picture, Picture mask) {
        return IntStream.range(0, Game.HEIGHT * 3 / 4)
                .mapToDouble(y -> Math.abs(rowMean(picture, mask, y, 1) / rowMean(picture, mask, y, 0) - 1))
                .filter(Double::isFinite)
                .average()
                .orElseThrow();
    }

    private static double rowMean(Picture picture, Picture mask, int y, float masked) {
        return IntStream.range(0, Game.WIDTH)
                .filter(x -> mask.at(x, y) == masked)
                .mapToDouble(x -> picture.at(x, y))
                .average()
                .orElse(Double.NaN);
    }

    @Test
    void noneLiesOnASlope() {
        ground.rotate(0, 0, 8.5f * FastMath.DEG_TO_RAD);
        frameMetres(20);
        game.look(0, 10, 0, 0, 0, 0);
        freezeJustAfterRain(WeatherView.PUDDLES);
        assertThat(game.frame().brightest()).isZero();
        weather.setView(WeatherView.WETNESS);
        assertThat(game.frame().darkest()).isGreaterThan(0.9);
    }

    @Test
    void noneLiesOnFoliageWhichACutOutIsByDefault() {
        ground.getMaterial().setTexture("BaseColorMap", whiteTexture());
        ground.getMaterial().setFloat("AlphaDiscardThreshold", 0.5f);
        freezeJustAfterRain(WeatherView.PUDDLES);
        assertThat(game.frame().brightest()).isZero();
        weather.surfaces().set(ground.getMaterial(), SurfaceSetting.FOLIAGE, 0);
        assertThat(game.frame().mean()).isGreaterThan(0.1);
        ground.setUserData("petrichor.foliage", "true");
        assertThat(game.frame().brightest()).isZero();
    }

    @Test
    void noneLiesUnderARoof() {
        add(box(-20, 3, -20, 0, 3.01f, 20));
        freezeJustAfterRain(WeatherView.PUDDLES);
        Picture picture = game.frame();
        assertThat(picture.litBetween(-14, 0, -9, -0.3f, 0, 9)).isZero();
        assertThat(picture.litBetween(1, 0, -9, 14, 0, 9)).isGreaterThan(0.1);
    }

    @Test
    void theyGatherInTheLevelsOwnDip() {
        ground.removeFromParent();
        add(box(-40, -0.5f, -40, -1, 0, 40));
        add(box(-1, -0.5f, -40, 1, -0.06f, 40));
        add(box(1, -0.5f, -40, 40, 0, 40));
        freezeJustAfterRain(WeatherView.PUDDLES);
        Picture picture = after(60);
        assertThat(picture.litBetween(-0.7f, 0, -9, 0.7f, 0, 9)).isGreaterThan(0.7);
        assertThat(picture.litBetween(5, 0, -9, 14, 0, 9)).isLessThan(0.25);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ParallaxMap", "LightMap"})
    void theyGatherLowInAHeightMapOrWhereAnOcclusionMapIsDark(String map) {
        ground.getMaterial().setBoolean("LightMapAsAOMap", true);
        ground.getMaterial().setTexture(map, whiteTexture());
        freezeJustAfterRain(WeatherView.PUDDLES);
        double high = game.frame().mean();
        ground.getMaterial()
                .setTexture(
                        map,
                        new Texture2D(new Image(
                                Image.Format.RGBA8, 1, 1, BufferUtils.createByteBuffer(4), ColorSpace.Linear)));
        assertThat(game.frame().mean()).isGreaterThan(high + 0.15);
    }

    @Test
    void drizzleAndADownpourLeaveClearlyDifferentGround() {
        game.setSunForPbr();
        freeze(Preset.DRIZZLE.withWind(0, 0), WeatherView.PUDDLES);
        hideParticles();
        assertThat(game.frame().mean()).isLessThan(0.005);
        weather.setView(WeatherView.BEAUTY);
        Picture drizzled = game.frame();
        weather.director().settle(STILL_DOWNPOUR);
        Picture poured = after(0);
        assertThat(IntStream.range(0, PIXELS)
                        .filter(i -> Math.abs(at(poured, i) - at(drizzled, i)) > 0.04)
                        .count())
                .isGreaterThan(PIXELS / 7);
    }

    @Test
    void stillWaterMirrorsTheColourOfWhatStandsBehindIt() {
        game.getCamera().setParallelProjection(false);
        game.getCamera().setFrustumPerspective(60, 1.5f, 0.1f, 200);
        game.look(0, 1, 6, 0, 1, 0);
        game.switchLightsOff();
        add(box(-12, 0, -7, 12, 8, -6));
        Geometry sign = add(box(1, 1.5f, -6, 4, 3, -5.9f));
        sign.getMaterial().setColor("Emissive", ColorRGBA.Green);
        sign.getMaterial().setFloat("EmissiveIntensity", 1);
        // On something polished the film is as flat as a puddle, wherever those happen to lie.
        ground.getMaterial().setFloat("Roughness", 0.05f);
        freezeJustAfterRain(WeatherView.BEAUTY);
        switchOff(SurfaceEffect.BEADS);
        game.update();
        // The middle of the sign's image lies this share of the way to the wall.
        float share = 1 / (1 + 2.25f);
        assertThat(game.frame().at(2.5f * share, 0, 6 - 12 * share)).isGreaterThan(0.05f);
        assertThat(game.frame().at(-2.5f * share, 0, 6 - 12 * share)).isLessThan(0.01f);
        assertThat(game.frame().at(2.5f / 2, 0, 6 - 12 / 2f))
                .as("the wall under the sign")
                .isLessThan(0.01f);
        switchOff(SurfaceEffect.REFLECTIONS);
        game.update();
        assertThat(game.frame().at(2.5f * share, 0, 6 - 12 * share)).isLessThan(0.01f);
    }
}
