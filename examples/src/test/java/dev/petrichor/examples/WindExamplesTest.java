package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import dev.petrichor.jme.Rope;
import dev.petrichor.jme.WeatherState;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class WindExamplesTest {
    private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");

    private final CompletableFuture<Float> result = new CompletableFuture<>();

    @Test
    void theBuntingStaysTiedToTheBall() throws Exception {
        float gap = run(new WindInAGame() {
            private int frames;

            @Override
            public void simpleUpdate(float seconds) {
                if (stateManager.getState(WeatherState.class).shelterMap().isPresent() && ++frames == 5) {
                    Vector3f end = ((Rope) rootNode.getChild("rope")).pointAt(1, new Vector3f());
                    result.complete(end.distance(rootNode.getChild("ball").getWorldTranslation()));
                }
                super.simpleUpdate(seconds);
            }

            @Override
            public void handleError(String message, Throwable cause) {
                result.completeExceptionally(cause);
            }
        });
        assertThat(gap).isBetween(0.399f, 0.401f);
    }

    @Test
    void theWindCarriesTheTrailToOneSide() throws Exception {
        float aside = run(new BulletTrails() {
            @Override
            public void simpleUpdate(float seconds) {
                Vector3f middle = rootNode.getChild("trail").getWorldBound().getCenter();
                if (middle.z < -10) {
                    result.complete(middle.x);
                }
                super.simpleUpdate(0.02f);
            }

            @Override
            public void handleError(String message, Throwable cause) {
                result.completeExceptionally(cause);
            }
        });
        assertThat(aside).isGreaterThan(0.1f);
    }

    private float run(SimpleApplication game) throws Exception {
        ENGINE_LOG.setLevel(Level.SEVERE);
        AppSettings settings = new AppSettings(true);
        settings.setResolution(160, 120);
        settings.setAudioRenderer(null);
        game.setSettings(settings);
        game.start(JmeContext.Type.OffscreenSurface);
        float value = result.get();
        Games.stopWholly(game);
        return value;
    }
}
