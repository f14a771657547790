package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.filters.FogFilter;
import com.jme3.renderer.Caps;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.weather.Preset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL11;

/** The weather in a real OpenGL ES 3 context. */
class OpenGlEsTest extends EngineTestBase {
    private void switchToEs(int samples) {
        game = Game.onEs(samples);
        assertThat(game.getRenderer().getCaps()).contains(Caps.OpenGLES30);
        assertThat(GL11.glGetString(GL11.GL_VERSION)).startsWith("OpenGL ES 3");
    }

    @AfterEach
    void switchBack() {
        if (!game.isShared()) {
            game.close();
        }
    }

    private void buildYard() {
        add(ground());
        painted(roof(-2, 0), 0.5f);
        painted(box(-20, 0, -13, 20, 5, -12), 0.02f);
        game.look(0, 1.5f, 6, 0, 1, 0);
    }

    private List<Picture> rainThenSnow() {
        buildYard();
        freezeUnderTheSky();
        List<Picture> pictures = new ArrayList<>(List.of(steadyFrame()));
        assertThatItRains();
        weather.director().settle(Preset.BLIZZARD.withWind(0, 0));
        after(100);
        pictures.add(steadyFrame());
        assertThat(whereShows("Petrichor flakes").litBetween(1, 1, -12, 6, 4, -12))
                .isGreaterThan(0.02);
        return pictures;
    }

    private void assertThatItRains() {
        assertThat(whereShows("Petrichor drops").litBetween(1, 1, -12, 6, 4, -12))
                .isGreaterThan(0.1);
        Picture picture = game.lastPicture;
        assertThat(picture.at(2, 0, 0)).as("wet ground").isLessThan(0.9f * picture.at(-2, 0, 0));
        assertThat(picture.at(Game.WIDTH - 1, Game.HEIGHT - 1)).as("the sky").isGreaterThan(0.1f);
    }

    @Test
    void rainSnowWetGroundAndTheSkyLookAsOnTheDesktop() {
        List<Picture> desktop = rainThenSnow();
        switchToEs(0);
        List<Picture> es = rainThenSnow();

        assertThat(es.get(0).shareLike(desktop.get(0), 2)).as("rain").isGreaterThan(0.99);
        assertThat(es.get(1).shareLike(desktop.get(1), 2)).as("snow").isGreaterThan(0.99);
        assertThat(GL11.glGetError()).isZero();
        assertThat(warnings).isEmpty();
    }

    private Picture everyKindOfMaterialInTheEnginesFog() {
        add(new TerrainNode(
                game.getAssetManager(), Terrain.of(9, 9, 1, new float[81], List.of(TerrainLayer.SAND), null)));
        add(box(1, 0, 1, 3, 2, 2))
                .setMaterial(new Material(game.getAssetManager(), "Common/MatDefs/Light/Lighting.j3md"));
        add(box(5, 0, 1, 7, 2, 2)).setMaterial(new Material(game.getAssetManager(), "Custom/Grey.j3md"));
        Plant.grass(0).mark(painted(box(3.9f, 0, 3, 4.1f, 2, 3.2f), 1));
        game.getCamera().setFrustumPerspective(60, 1.5f, 1, 100);
        game.look(4, 1.5f, 8, 4, 1, 0);
        addChain(new FogFilter(ColorRGBA.Black, 0.7f, 100));
        freeze(Preset.DOWNPOUR.withWind(12, 3), WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.BLOCKY);
        game.update();
        assertThat(whereShows("Petrichor drops").mean()).isGreaterThan(0.02);
        return game.lastPicture;
    }

    @Test
    void soDoTerrainPhongACustomShaderAndAPlantBesideAFilter() {
        Picture desktop = everyKindOfMaterialInTheEnginesFog();
        game.getViewPort().clearProcessors();
        switchToEs(0);

        assertThat(everyKindOfMaterialInTheEnginesFog().shareLike(desktop, 2)).isGreaterThan(0.98);
        assertThat(GL11.glGetError()).isZero();
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest(name = "{0} samples")
    @ValueSource(ints = {0, 4})
    void aDriverWithNoFloatTargetsStillDrawsRainWetGroundAndFog(int samples) {
        switchToEs(samples);
        game.plainContext().refusesFloatTargets = true;
        game.useWindow();
        buildYard();
        freezeUnderTheSky();
        weather.surfaces().disturb(new Vector3f(0, 0, 4), 0.1f, 1);
        after(0.1);
        assertThatItRains();
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("cannot draw into"));

        hideTheParticles();
        float fogged = steadyFrame().at(3, 3, -12);
        weather.sky().setFog(false);
        assertThat(fogged).isGreaterThan(steadyFrame().at(3, 3, -12) + 0.02f);
    }

    /** ES resolves a multisampled window only into its own format, which here is not RGBA8. */
    @ParameterizedTest(name = "{0} samples")
    @ValueSource(ints = {0, 4})
    void waterMirrorsTheColoursOfAWindowWithNoAlpha(int samples) {
        switchToEs(samples);
        game.plainContext().setStandsIn(false);
        game.useWindow();
        assumeTrue(GL11.glGetInteger(GL11.GL_ALPHA_BITS) == 0 || TestDriver.CHOSEN != TestDriver.ANGLE);
        assertThat(GL11.glGetInteger(GL11.GL_ALPHA_BITS)).isZero();
        assertThatWaterMirrorsAWall();
    }

    @Test
    void waterMirrorsColoursWithTheEnginesDefaultSettings() {
        switchToEs(0);
        game.useWindow();
        game.restartWith(true, 0);
        assertThatWaterMirrorsAWall();
    }

    private void assertThatWaterMirrorsAWall() {
        add(ground());
        painted(box(-20, 0, -4, 20, 9, -3), 1);
        game.switchLightsOff();
        game.look(0, 1, 6, 0, 0, 0);
        freezeJustAfterRain(WeatherView.BEAUTY);
        game.update();
        double mirroring = steadyFrame().mean();
        switchOff(SurfaceEffect.REFLECTIONS);
        game.update();

        assertThat(mirroring).isGreaterThan(steadyFrame().mean() + 0.01);
        assertThat(warnings).isEmpty();
        assertThat(GL11.glGetError()).isZero();
    }

    /** The fog's quad must still pass. */
    private void hideTheParticles() {
        List<String> names = List.of("Petrichor drops", "Petrichor splashes", "Petrichor drips");
        game.getRenderManager().setRenderFilter(geometry -> !names.contains(geometry.getName()));
    }
}
