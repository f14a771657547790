package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import dev.petrichor.jme.WeatherState;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RainOnBlocksTest {
    @Timeout(120)
    @Test
    void theRainFollowsTheRoofBlockFrameByFrame() throws Exception {
        CompletableFuture<List<Boolean>> result = new CompletableFuture<>();
        RainOnBlocks game = new RainOnBlocks() {
            private final List<Boolean> rained = new ArrayList<>();

            @Override
            public void simpleUpdate(float seconds) {
                WeatherState weather = stateManager.getState(WeatherState.class);
                if (weather.shelterMap().isPresent() && weather.reading().rain() > 0 && !result.isDone()) {
                    rained.add(weather.precipitationAt(new Vector3f(8.5f, 2, 8.5f)) > 0);
                    toggle(8, 4, 8);
                    if (rained.size() == 3) {
                        result.complete(rained);
                    }
                }
            }

            @Override
            public void handleError(String message, Throwable cause) {
                result.completeExceptionally(cause);
            }
        };
        AppSettings settings = new AppSettings(true);
        settings.setAudioRenderer(null);
        game.setSettings(settings);
        game.start(JmeContext.Type.Headless);
        assertThat(result.get()).containsExactly(false, true, false);
        Games.stopWholly(game);
    }
}
