package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.scene.Node;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.weather.Preset;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rain fills the picture of any camera, and answers its motion. */
class AnyCameraTest extends EngineTestBase {
    @ParameterizedTest
    @CsvSource({"120, 0, false", "300, 0, false", "120, 150, false", "300, 400, false", "120, 150, true", "30, 25, true"
    })
    void fromAboveTheOuterQuartersHoldAtLeastHalfOfTheMiddlesRain(float height, float parallelMetres, boolean snow) {
        add(box(-900, -1, -900, 900, 0, 900));
        game.getCamera().setFrustumPerspective(45, 1.5f, 1, 2000);
        if (parallelMetres > 0) {
            float half = parallelMetres / 2;
            game.getCamera().setParallelProjection(true);
            game.getCamera().setFrustum(1, 2000, -1.5f * half, 1.5f * half, half, -half);
        }
        game.look(height, height, height, 0, 0, 0);
        start(snow ? Preset.SNOW : STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        weather.follow(add(new Node("unit")));

        Picture picture = game.longExposure(4);
        int quarter = Game.WIDTH / 4;
        double middle = meanOfColumns(picture, quarter, 3 * quarter);
        assertThat(middle).isGreaterThan(0.01);
        assertThat(meanOfColumns(picture, 0, quarter)).isGreaterThan(0.5 * middle);
        assertThat(meanOfColumns(picture, 3 * quarter, Game.WIDTH)).isGreaterThan(0.5 * middle);
    }

    private static double meanOfColumns(Picture picture, int from, int to) {
        return IntStream.range(0, PIXELS)
                .filter(i -> i % Game.WIDTH >= from && i % Game.WIDTH < to)
                .mapToDouble(i -> at(picture, i))
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMapStaysLegibleInTheFogOfABlizzard(boolean parallel) {
        Node map = add(new Node());
        map.attachChild(painted(box(-900, -1, -900, 0, 0, 900), 0));
        map.attachChild(painted(box(0, -1, -900, 900, 0, 900), 1));
        game.getCamera().setFrustumPerspective(45, 1.5f, 1, 2000);
        if (parallel) {
            game.getCamera().setParallelProjection(true);
            game.getCamera().setFrustum(1, 2000, -150, 150, 100, -100);
        }
        game.look(0, 300, 300, 0, 0, 0);
        freeze(Preset.BLIZZARD, WeatherView.BEAUTY);
        switchOff(SurfaceEffect.SNOW);
        weather.surfaces().set(map, SurfaceSetting.WET_RESPONSE, 0);
        weather.sky().show(SkyStyle.SMOOTH);
        game.getRenderManager().setRenderFilter(geometry -> !geometry.getName().equals("Petrichor flakes"));
        Picture picture = game.frame();
        assertThat(picture.at(40, 0, 0) - picture.at(-40, 0, 0)).isGreaterThan(0.5f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void streaksLieAlongTheWayPastAFastCameraAndATeleportLeavesThemUpright(boolean snow) {
        game.look(0, 0, 0, 0, 0, -1);
        start(snow ? Preset.SNOW.withWind(0, 0) : STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        double parked = levelness(game.frame());
        assertThat(levelness(moved(500))).isLessThan(1.2 * parked);
        moved(0);
        moved(40 * Game.FRAME_SECONDS);
        assertThat(levelness(moved(40 * Game.FRAME_SECONDS))).isGreaterThan(Math.max(1.5, 2 * parked));
    }

    private Picture moved(float alongX) {
        game.getCamera().setLocation(game.getCamera().getLocation().add(alongX, 0, 0));
        return game.frame();
    }

    /** Returns how much more the picture changes up it than across it, which is much where streaks lie level. */
    private static double levelness(Picture picture) {
        double across = 0;
        double up = 0;
        for (int i = 0; i < PIXELS - Game.WIDTH; i++) {
            across += Math.abs(at(picture, i + 1) - at(picture, i));
            up += Math.abs(at(picture, i + Game.WIDTH) - at(picture, i));
        }
        return up / across;
    }
}
