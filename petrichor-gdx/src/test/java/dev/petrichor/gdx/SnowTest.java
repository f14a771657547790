package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.sun.management.ThreadMXBean;
import dev.petrichor.lwjgl.GlObjects;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.weather.Preset;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The thickness of snow. The eye is level with the top of a crate, so all that shows above that is its cap. */
class SnowTest extends GameTestBase {
    static final Preset DEEP = Preset.BLIZZARD.withWind(0, 0);

    private double sky;

    /** It is turned and scaled, and has packed colours among its attributes. */
    private ModelInstance crate() {
        ModelInstance crate = game.add(
                new ModelBuilder().createBox(2, 2, 2, Game.grey("crate"), Game.LIT | Usage.ColorPacked), 0, 0.5f, 0);
        crate.transform.rotate(0, 1, 0, 90).scale(0.5f, 0.5f, 0.5f);
        game.look(0, 1, 2.5f, 0, 1, 0);
        sky = aboveTheCrate();
        return crate;
    }

    private void snow(WeatherSettings settings) {
        game.addWeather(settings, new DefaultShaderProvider()).setArtDirection(Game.NO_DROPS);
        game.weather.settle(DEEP, 1800);
    }

    private double aboveTheCrate() {
        return game.frames(1).at(game.camera, 0, 1.08f, 0.5f);
    }

    @Test
    void aCrateWearsACapThatIsLitAndHiddenWithItAndLeavesNothingBehind() {
        Gdx.gl.glUseProgram(0);
        Set<String> before = GlObjects.alive();
        ModelInstance crate = crate();
        snow(WeatherSettings.defaults());
        assertThat(aboveTheCrate()).isGreaterThan(sky + 20);
        assertThat(game.picture().at(game.camera, 0, 1.6f, 0)).isEqualTo(sky);

        game.sun.color.set(0, 0, 0, 1);
        game.environment.set(ColorAttribute.createAmbientLight(0.1f, 0.1f, 0.1f, 1));
        assertThat(aboveTheCrate()).as("in the dark").isLessThan(40);

        crate.nodes.first().parts.first().enabled = false;
        assertThat(aboveTheCrate()).as("when hidden").isCloseTo(sky, within(1.0));
        crate.nodes.first().parts.first().enabled = true;
        game.weather.awaitShelter();
        assertThat(aboveTheCrate()).isLessThan(40);

        game.close();
        Gdx.gl.glUseProgram(0);
        assertThat(GlObjects.alive()).isEqualTo(before);
    }

    /** The terrain is seen edge on, so only what has risen hides the sky. */
    @Test
    void aTerrainRisesUnderDeepSnowAndKeepsItsHeights() {
        TerrainModel model = game.own(new TerrainModel(Terrain.flat(65, 65, 0.25f, List.of(TerrainLayer.SAND))));
        model.transform.setToTranslation(-8, 0, -17);
        game.level.add(model);
        game.look(0, 0, 0, 0, 0, -2);
        sky = aboveTheTerrain(model, 0.05f);
        snow(WeatherSettings.defaults());

        assertThat(aboveTheTerrain(model, 0.05f)).isGreaterThan(sky + 20);
        assertThat(aboveTheTerrain(model, 0.8f)).isCloseTo(sky, within(1.0));
        assertThat(game.weather.world().surfaceHeightAt(0, -2)).isCloseTo(0, within(0.01));

        game.weather.settle(Game.CALM_RAIN, 600);
        assertThat(aboveTheTerrain(model, 0.05f)).as("in rain").isCloseTo(sky, within(1.0));
    }

    private double aboveTheTerrain(TerrainModel model, float height) {
        for (int frame = 0; frame < 2; frame++) {
            game.frame();
            model.update(game.camera);
        }
        return game.frames(1).at(game.camera, 0, height, -2);
    }

    @Test
    void aFrameWithACapAllocatesNothing() {
        TestDriver.assumeAllocationsCount();
        crate();
        snow(WeatherSettings.defaults());
        assertThat(aboveTheCrate()).isGreaterThan(sky + 20);

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 4; frame++) {
            long allocated = threads.getCurrentThreadAllocatedBytes();
            game.frame();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - allocated);
        }
        assertThat(least).as("the bytes of a frame").isZero();
    }

    @Test
    void theCapLiesOnAGivenShelterTooAndGoesWithAMoveOrASetting() {
        ModelInstance crate = crate();
        TriangleMesh top = new TriangleMesh(
                new float[] {-0.5f, 1, -0.5f, 0.5f, 1, -0.5f, 0.5f, 1, 0.5f, -0.5f, 1, 0.5f},
                new int[] {0, 1, 2, 0, 2, 3});
        snow(WeatherSettings.defaults().withShelter(ShelterMap.bake(List.of(top), ShelterSettings.forUnits(1))));
        assertThat(aboveTheCrate()).isGreaterThan(sky + 20);

        crate.transform.trn(0, 1e-4f, 0);
        assertThat(aboveTheCrate()).as("trembling").isGreaterThan(sky + 20);
        crate.transform.trn(0.1f, 0, 0);
        assertThat(aboveTheCrate()).as("moved").isCloseTo(sky, within(1.0));
        crate.transform.trn(-0.1f, 0, 0);
        game.frame();
        game.weather.awaitShelter();
        assertThat(aboveTheCrate()).as("at rest").isGreaterThan(sky + 20);

        game.weather.surfaces().set(crate, SurfaceSetting.SNOW_RESPONSE, 0.5f);
        assertThat(aboveTheCrate()).isCloseTo(sky, within(1.0));
    }
}
