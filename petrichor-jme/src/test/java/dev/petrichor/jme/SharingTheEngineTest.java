package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.bounding.BoundingVolume;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The weather beside others that want the same parts of the engine: the game's render filter, and a second weather. */
class SharingTheEngineTest extends Garden {
    @AfterEach
    void restoreTheEngine() {
        game.getRenderManager().setRenderFilter(null);
        game.getRenderManager().removeMainView("second");
        game.getCamera().setViewPort(0, 1, 0, 1);
    }

    @Test
    void aFilterThatTheGameKeptComesBackAndOneThatItBuiltUponStillCounts() {
        RenderManager renderManager = game.getRenderManager();
        Geometry left = add(box(-3, 0, -1, -1, 1, 1));
        Geometry right = add(box(1, 0, -1, 3, 1, 1));
        renderManager.setRenderFilter(geometry -> !geometry.equals(left));
        game.look(0, 6, 0, 0, 0, 0);
        start(STILL_DOWNPOUR, WeatherView.SHELTER);
        game.update();

        Predicate<Geometry> kept = renderManager.getRenderFilter();
        renderManager.setRenderFilter(geometry -> false);
        assertThat(game.frame().brightest()).isZero();
        renderManager.setRenderFilter(kept);
        assertThat(game.frame().at(2, 1, 0)).isEqualTo(1);

        renderManager.setRenderFilter(kept.and(geometry -> !geometry.equals(right)));
        assertThat(game.frame().brightest()).isZero();
        game.getStateManager().detach(weather);
        assertThat(game.frame().brightest()).isZero();
    }

    @Test
    void onASplitScreenEachWeatherWetsAPlantAndItsBoundIsGivenBack() {
        Geometry shrub = add(box(-1, 0, -1, 1, 1, 1));
        Plant.tree(1).mark(shrub);
        game.look(0, 4, 0, 0, 0, 0);
        Camera camera = game.getCamera().clone();
        game.getCamera().setViewPort(0, 0.5f, 0, 1);
        camera.setViewPort(0.5f, 1, 0, 1);
        ViewPort second = game.getRenderManager().createMainView("second", camera);
        second.setOutputFrameBuffer(game.getViewPort().getOutputFrameBuffer());
        second.setClearFlags(true, true, true);
        second.attachScene(game.getRootNode());
        game.update();
        BoundingVolume bound = shrub.getWorldBound().clone();

        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        start(STILL_DOWNPOUR, WeatherView.WETNESS, WeatherSettings.defaults().withViewPort(second));
        run(2);
        Picture both = game.frame();
        assertThat(both.at(Game.WIDTH / 4, Game.HEIGHT / 2)).isEqualTo(1);
        assertThat(both.at(3 * Game.WIDTH / 4, Game.HEIGHT / 2)).isEqualTo(1);
        assertThat(shrub.getWorldBound()).isEqualTo(bound);
    }

    @Test
    void aWeatherThatIsDisabledWhileAFrameIsDrawnGivesBoundsBack() {
        Geometry grass = add(blades(0, 0, 0));
        Plant.grass(0).mark(grass);
        blow(GALE);
        BoundingVolume bound = grass.getWorldBound().clone();
        weather.render(game.getRenderManager());
        assertThat(grass.getWorldBound()).isNotEqualTo(bound);
        weather.setEnabled(false);
        assertThat(grass.getWorldBound()).isEqualTo(bound);
    }
}
