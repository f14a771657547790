package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.util.SkyFactory;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The landscape is asked about each node that the water keeps, so its questions show the work. */
class SceneExtentTest extends PictureTestBase {
    private final Set<Vector3f> asked = new HashSet<>();

    private void startOnAWatchedPlain() {
        Landscape watched = new Landscape() {
            @Override
            public String biomeAt(double x, double z) {
                return "plains";
            }

            @Override
            public double heightAt(double x, double z) {
                asked.add(new Vector3f((float) x, 0, (float) z));
                return 0;
            }
        };
        add(box(-2, -1, -2, 2, 0, 2));
        game.look(0, 2, 0, 0, 3, -1);
        weather = new WeatherState(new WeatherWorld(1, Climate.STANDARD, watched), WeatherSettings.defaults());
        weather.director().settle(Preset.CLEAR);
        game.getStateManager().attach(weather);
        game.update();
        weather.awaitShelter();
        game.update();
    }

    private long askedBeyond(float metres) {
        return asked.stream().filter(place -> place.length() > metres).count();
    }

    @Test
    void aSkyBoxOrADomeKeepsNoFarGridButDistantLandDoes() {
        add(SkyFactory.createSky(game.getAssetManager(), whiteTexture(), SkyFactory.EnvMapType.EquirectMap));
        add(box(-3000, -3000, -3000, 3000, 3000, 3000)).setQueueBucket(RenderQueue.Bucket.Sky);
        startOnAWatchedPlain();
        assertThat(askedBeyond(1000)).isPositive();
        assertThat(askedBeyond(1600)).isZero();
        add(box(2000, 0, 0, 2001, 1, 1)).setUserData(WeatherState.SHELTERS, false);
        runUntil(() -> askedBeyond(1600) > 0);
    }

    @Test
    void aTeleportReplaysAFewNodesInEachFrameUnlessTheGameWaits() {
        startOnAWatchedPlain();
        weather.world().clock().setPaused(true);
        weather.shiftOrigin(50_000, 0);
        game.update();
        asked.clear();
        game.update();
        assertThat(asked).hasSizeBetween(16, 32);
        weather.awaitShelter();
        game.update();
        assertThat(asked).hasSizeGreaterThan(900);
    }
}
