package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionPictureTest extends PictureTestBase {
    @ParameterizedTest
    @CsvSource({"15, 2, 32, 32", "3, 1, -70, 5", "5, 12, 5000, -3001"})
    void theGroundUnderASmallRegionIsAsWetAsTheQueriesSay(double radius, double fade, float x, float z) {
        lookDownAt(x, z);
        weather.director()
                .blendTo(STILL_DOWNPOUR, 0, Region.around(x, z, radius).withFade(fade));
        weather.world().clock().set(8);
        weather.awaitShelter();
        Picture picture = game.frame();
        assertThat(picture.at(x, 0, z)).isGreaterThan(0.8f);
        assertThat(picture.at(x + 28, 0, z)).isZero();
        assertMatchesQueries(picture, x, z);
    }

    @Test
    void aRegionThatMovesLeavesItsTrailAsFramesGoBy() {
        lookDownAt(0, 0);
        for (int step = 0; step <= 80; step++) {
            weather.director()
                    .blendTo(
                            STILL_DOWNPOUR,
                            0,
                            Region.around(step / 2.0 - 20, 0, 5).withFade(2));
            weather.world().clock().set((step + 1) / 2.0);
            game.update();
        }
        for (int frame = 0; frame < 10; frame++) {
            game.update();
        }
        Picture picture = game.frame();
        assertThat(picture.at(15, 0, 0)).isGreaterThan(0.9f);
        assertThat(picture.at(-5, 0, 0)).isBetween(0.1f, 0.6f);
        assertThat(picture.at(15, 0, 10)).isZero();
        assertMatchesQueries(picture, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"downpour, -3", "downpour, 3", "blizzard, -3", "blizzard, 3"})
    void thingsFallInsideARegionAndNotBesideItWhereverTheViewerStands(String preset, float viewerX) {
        game.look(0, 2, 30, 0, 2, 0);
        game.getCamera().setParallelProjection(true);
        game.getCamera().setFrustum(1, 100, -9, 9, 6, -6);
        start(Preset.CLEAR, WeatherView.PRECIPITATION);
        weather.follow(add(new Node()).move(viewerX, 2, 0));
        // The camera looks along the side of a long, straight edge at x = 0.
        weather.director()
                .blendTo(
                        Preset.named(preset).withWind(0, 0),
                        0,
                        Region.around(-400, 0, 399.5).withFade(1));
        Picture picture = game.longExposure(20);
        float inside = 0;
        float beside = 0;
        for (float x = 2.5f; x < 8; x += 0.075f) {
            for (float y = 0; y < 4; y += 0.075f) {
                inside += picture.at(-x, y, 0);
                beside += picture.at(x, y, 0);
            }
        }
        assertThat(inside).isGreaterThan(100);
        assertThat(beside).isZero();
    }

    private void lookDownAt(float x, float z) {
        add(box(x - 40, -0.5f, z - 40, x + 40, 0, z + 40));
        game.look(x, 50, z + 0.01f, x, 0, z);
        game.getCamera().setParallelProjection(true);
        game.getCamera().setFrustum(1, 100, -30, 30, 20, -20);
        attach(Preset.CLEAR, WeatherView.WETNESS, WeatherSettings.defaults());
        weather.world().clock().setPaused(true);
        game.update();
        weather.awaitShelter();
        game.frame();
    }

    private void assertMatchesQueries(Picture picture, float middleX, float middleZ) {
        for (float x = middleX - 24.875f; x < middleX + 25; x += 1.5f) {
            for (float z = middleZ - 18.875f; z < middleZ + 19; z += 1.5f) {
                assertThat(picture.at(x, 0, z))
                        .as("at %s, %s", x, z)
                        .isCloseTo(weather.wetnessAt(new Vector3f(x, 0, z), Vector3f.UNIT_Y), within(0.035f));
            }
        }
    }
}
