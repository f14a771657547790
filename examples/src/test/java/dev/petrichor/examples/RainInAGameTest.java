package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import dev.petrichor.jme.WeatherState;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RainInAGameTest {
    private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");

    // Headless is a server that runs the game's own code with no graphics card.
    @Timeout(120)
    @Test
    void headlessItRainsBesideTheRoofAndNotUnderIt() throws Exception {
        ENGINE_LOG.setLevel(Level.SEVERE);
        CompletableFuture<Float> underTheRoof = new CompletableFuture<>();
        RainInAGame game = new RainInAGame() {
            @Override
            public void simpleUpdate(float seconds) {
                WeatherState weather = stateManager.getState(WeatherState.class);
                if (weather.shelterMap().isPresent()
                        && weather.wetnessAt(new Vector3f(0, 0, 6), Vector3f.UNIT_Y) > 0.01) {
                    underTheRoof.complete(weather.precipitationAt(new Vector3f(0, 1, 0)));
                }
            }

            @Override
            public void handleError(String message, Throwable cause) {
                underTheRoof.completeExceptionally(cause);
            }
        };
        AppSettings settings = new AppSettings(true);
        settings.setAudioRenderer(null);
        game.setSettings(settings);
        game.start(JmeContext.Type.Headless);
        assertThat(underTheRoof.get()).isZero();
        Games.stopWholly(game);
    }
}
