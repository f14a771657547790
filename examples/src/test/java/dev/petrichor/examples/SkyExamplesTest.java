package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.app.SimpleApplication;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import dev.petrichor.jme.WeatherSound;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import jme3utilities.sky.SkyControl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class SkyExamplesTest {
    private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");
    private static final int FRAMES = 12;

    private final CompletableFuture<Void> done = new CompletableFuture<>();

    @Test
    void skyControlKeepsItsLightsTheWeatherDimsThemOnceAndDetachingGivesThemBack() throws Exception {
        SimpleApplication game = new WithSkyControl() {
            @Override
            public void handleError(String message, Throwable cause) {
                done.completeExceptionally(cause);
            }
        };
        List<Float> dimming = new ArrayList<>();
        run(game, frame -> {
            WeatherState weather = game.getStateManager().getState(WeatherState.class);
            SkyControl sky = game.getRootNode().getControl(SkyControl.class);
            DirectionalLight sun = sky.getUpdater().getMainLight();
            ColorRGBA own = sky.getUpdater().getMainColor();
            Vector3f toSun = sky.getUpdater().getDirection();
            dimming.add(sun.getColor().g / own.g);
            assertThat(sun.getDirection().distance(toSun.negate())).isLessThan(1e-5f);
            game.enqueue(() -> assertThat(sun.getColor()).as("between frames").isEqualTo(own));
            if (frame == 0) {
                weather.director().settle(Preset.DOWNPOUR);
            } else if (frame == 7) {
                game.getStateManager().detach(weather);
            }
        });
        assertThat(dimming.subList(1, 8)).allSatisfy(share -> assertThat(share).isCloseTo(0.48f, within(1e-5f)));
        assertThat(dimming.subList(8, FRAMES)).containsOnly(1f);
    }

    @Test
    void theOwnSkyPutsTheSunInTheWestAndRunsWithMultisampling() throws Exception {
        SimpleApplication game = new StormySky() {
            @Override
            public void handleError(String message, Throwable cause) {
                done.completeExceptionally(cause);
            }
        };
        run(game, frame -> {
            DirectionalLight sun =
                    (DirectionalLight) game.getRootNode().getLocalLightList().get(0);
            assertThat(sun.getDirection().x).isGreaterThan(0.9f);
        });
    }

    /** Runs the engine's own loop, with whatever audio device there is, and calls back while each frame is drawn. */
    private void run(SimpleApplication game, IntConsumer whileDrawing) throws Exception {
        ENGINE_LOG.setLevel(Level.OFF);
        AppSettings settings = new AppSettings(true);
        settings.setResolution(160, 120);
        settings.setSamples(4);
        WeatherSound.muteIfNoDevice(settings);
        game.setSettings(settings);
        game.getRootNode().addControl(new AbstractControl() {
            private int frame;

            @Override
            protected void controlUpdate(float seconds) {}

            @Override
            protected void controlRender(RenderManager renders, ViewPort view) {
                if (frame < FRAMES) {
                    whileDrawing.accept(frame++);
                } else {
                    done.complete(null);
                }
            }
        });
        game.start(JmeContext.Type.OffscreenSurface);
        try {
            done.get();
        } finally {
            Games.stopWholly(game);
        }
    }
}
