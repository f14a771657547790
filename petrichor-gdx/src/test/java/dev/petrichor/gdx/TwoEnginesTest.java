package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import com.jme3.app.LegacyApplication;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import com.jme3.system.NullRenderer;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TwoEnginesTest extends GameTestBase {
    /** A jMonkeyEngine game with no window, whose level is {@link Game#yard}. */
    private static final class JmeClient extends LegacyApplication {
        final WeatherState weather = new WeatherState(99);
        final Node level = new Node();

        JmeClient() {
            assetManager = new DesktopAssetManager(true);
            renderer = new NullRenderer();
            renderManager = new RenderManager(renderer);
            cam = new Camera(8, 8);
            viewPort = renderManager.createMainView("main", cam);
            viewPort.attachScene(level);
            level.attachChild(new Geometry("ground", new Box(20, 0.5f, 20)).move(0, -0.5f, 0));
            level.attachChild(new Geometry("roof", new Box(2, 0.1f, 3)).move(-2, 3, 0));
            stateManager.attach(weather);
            weather.awaitShelter();
        }

        void frame(float seconds) {
            stateManager.update(seconds);
            level.updateGeometricState();
            stateManager.render(renderManager);
            stateManager.postRender();
        }
    }

    @Test
    void aClientOfEachEngineAgreesWithTheOtherAndWithTheirServer() throws IOException {
        WeatherWorld server = new WeatherWorld(3);
        server.director().blendTo(Preset.DOWNPOUR.withWind(2, 1), 60);
        server.advance(40);
        JmeClient jme = new JmeClient();
        game.yard();
        Weather gdx = game.addWeather();
        gdx.awaitShelter();
        jme.weather.world().sync(server.syncMessage());
        gdx.world().sync(server.syncMessage());
        // Each at its own frame rate, and from its own place.
        for (int frame = 0; frame < 80; frame++) {
            server.advance(0.25);
            jme.frame(0.125f);
            jme.frame(0.125f);
            gdx.update(0.25f, game.camera, game.level, game.environment);
        }

        assertThat(gdx.world().clock().time()).isEqualTo(server.clock().time());
        assertThat(gdx.world().snapshot(5, 5))
                .isEqualTo(jme.weather.world().snapshot(5, 5))
                .isEqualTo(server.snapshot(5, 5));
        Random random = new Random(1);
        int wet = 0;
        for (int i = 0; i < 500; i++) {
            Vector3 at = new Vector3(12 * random.nextFloat() - 8, 0, 10 * random.nextFloat() - 5);
            Vector3f same = new Vector3f(at.x, at.y, at.z);
            assertThat(gdx.wetnessAt(at, Vector3.Y))
                    .isCloseTo(jme.weather.wetnessAt(same, Vector3f.UNIT_Y), within(1e-6f));
            wet += gdx.wetnessAt(at, Vector3.Y) > 0.3 ? 1 : 0;
            assertThat(gdx.coverAt(at.add(0, 1, 0))).isEqualTo(jme.weather.coverAt(same.addLocal(0, 1, 0)));
            assertThat(gdx.precipitationAt(at)).isCloseTo(jme.weather.precipitationAt(same), within(1e-6f));
        }
        assertThat(wet).isBetween(200, 490);
        jme.getStateManager().cleanup();
    }
}
