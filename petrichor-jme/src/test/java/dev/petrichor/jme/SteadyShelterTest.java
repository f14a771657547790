package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.scene.Spatial;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The edge of a dry patch never jumps from one frame to the next. */
class SteadyShelterTest extends PictureTestBase {
    @BeforeEach
    void rainOnAnUnseenRoof() {
        add(ground());
        Spatial roof = add(roof(0, 0)).rotate(0, 0.4f, 0);
        roof.setUserData(WeatherState.SHELTERS, true);
        roof.setCullHint(Spatial.CullHint.Always);
        lookDownFrom(4);
        start(Preset.DOWNPOUR.withWind(5, 0), WeatherView.WETNESS);
        weather.surfaces().setEnabled(SurfaceEffect.MEMORY, false);
    }

    /** The view is always 6 m wide, so only the cascades differ. */
    private void lookDownFrom(float height) {
        game.getCamera().setFrustumPerspective((float) Math.toDegrees(2 * Math.atan(2 / height)), 1.5f, 1, 500);
        game.look(0, height, 0, 0, 0, 0);
    }

    /** Returns the most pixels that change by over a half in one frame. A pixel is 2.5 cm, and the edge 400 of them long. */
    private long mostThatJump(int frames, IntConsumer step) {
        long most = 0;
        Picture first = game.frame();
        Picture last = first;
        for (int frame = 1; frame <= frames; frame++) {
            step.accept(frame);
            weather.awaitShelter();
            Picture before = last;
            Picture now = game.frame();
            most = Math.max(
                    most,
                    IntStream.range(0, Game.WIDTH * Game.HEIGHT)
                            .filter(i -> Math.abs(now.at(i % Game.WIDTH, i / Game.WIDTH)
                                            - before.at(i % Game.WIDTH, i / Game.WIDTH))
                                    > 0.5)
                            .count());
            last = now;
        }
        assertThat(last.differenceFrom(first)).as("the change over all frames").isGreaterThan(128);
        return most;
    }

    @Test
    void asTheViewerGoesThroughTheCascades() {
        assertThat(mostThatJump(144, frame -> lookDownFrom(4 * (float) Math.pow(1.02, frame))))
                .isLessThan(40);
    }

    @Test
    void asTheWindTurns() {
        weather.director().blendTo(Preset.DOWNPOUR.withWind(-3, 5), 60);
        assertThat(mostThatJump(120, frame -> weather.world().advance(0.5))).isZero();
    }
}
