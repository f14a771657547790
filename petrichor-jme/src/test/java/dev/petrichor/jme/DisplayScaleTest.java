package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.math.ColorRGBA;
import com.jme3.post.filters.ColorOverlayFilter;
import com.jme3.post.filters.FogFilter;
import com.jme3.renderer.ViewPort;
import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.weather.Preset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From 3.10 on, a camera on a dense display is smaller than its window is in pixels. */
class DisplayScaleTest extends EngineTestBase {
    // It clears what a half of the window leaves.
    private ViewPort backdrop;

    @BeforeAll
    static void needLogicalSizes() {
        assumeTrue(Engine.FROM_3_10);
    }

    @AfterEach
    void leaveTheWindow() {
        game.getStateManager().detach(weather);
        game.getRenderManager().removePreView(backdrop);
        restoreTheViewPorts();
        game.plainContext().setStandsIn(true);
        game.plainContext().setDisplayScale(1);
        game.leaveWindow();
    }

    @Test
    @Tag("short-angle")
    void aHalfOfTheWindowIsTheSameWithAllThatDrawsIntoIt() {
        thePixelsAreTheSameAtAnyScale("half, sky, engine's fog");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nothing",
                "sky",
                "sky, filter",
                "engine's fog",
                "half",
                "half, sky",
                "half, engine's fog",
                "real window",
                "real window, half, sky, filter"
            })
    void thePixelsAreTheSameAtAnyScale(String with) {
        game.useWindow();
        game.plainContext().setStandsIn(!with.contains("real window"));
        game.getCamera().setViewPort(with.contains("half") ? 0.5f : 0, 1, 0, 1);
        game.plainContext().setDisplayScale(1);
        backdrop = game.getRenderManager()
                .createPreView("backdrop", game.getGuiViewPort().getCamera());
        backdrop.setClearFlags(true, true, true);
        buildAYard(with);
        Picture unscaled = steadyFrame();
        assertThat(whereShows("Petrichor drops").mean()).isGreaterThan(0.004);
        assertThat(whereShows("Petrichor lens").mean()).isGreaterThan(0.002);

        game.plainContext().setDisplayScale(2);
        assertThat(game.getCamera().getWidth()).isEqualTo(Game.WIDTH / 2);
        game.update();
        assertThat(steadyFrame().shareLike(unscaled, 2)).isGreaterThan(0.995);
        assertThat(warnings).isEmpty();
    }

    private void buildAYard(String with) {
        add(ground());
        for (int x = -12; x < 12; x += 2) {
            painted(box(x, 0, -4.1f, x + 1, 4, -4), 0.7f);
        }
        game.look(0, 1, 6, 0, 0.5f, 0);
        if (with.contains("filter")) {
            addChain(new ColorOverlayFilter(new ColorRGBA(1, 0.8f, 1, 1)));
        } else if (with.contains("engine's fog")) {
            addChain(new FogFilter(ColorRGBA.Black, 0.3f, 100));
        }
        freeze(Preset.DOWNPOUR.withWind(0, 10), WeatherView.BEAUTY);
        weather.art().set(ArtDirection.STANDARD.with(ArtControl.LENS_DROPS, 2));
        if (with.contains("sky")) {
            weather.sky().show(SkyStyle.SMOOTH);
        }
        weather.awaitShelter();
        game.update();
    }
}
