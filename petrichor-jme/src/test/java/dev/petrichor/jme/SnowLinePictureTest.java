package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.world.WeatherWorld;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnowLinePictureTest extends PictureTestBase {
    @Test
    void aLevelHighUpWithNoLandscapeIsRainedOn() {
        add(ground()).move(0, 100, 0);
        game.look(0, 110, 10, 0, 100, 0);
        weather = new WeatherState(1);
        WeatherWorld world = weather.world();
        while (world.wetnessAt(0, 0, 0, 0, 1, 0) < 1 || world.snapshot(0, 0).intensity() == 0) {
            world.advance(60);
        }
        world.clock().setPaused(true);
        game.getStateManager().attach(weather);
        game.update();
        weather.awaitShelter();
        assertThat(world.snapshot(0, 100, 0).type()).isEqualTo(WeatherType.RAIN);
        weather.setView(WeatherView.WETNESS);
        assertThat(game.frame().at(0, 100, 0)).isGreaterThan(0.9f);
        weather.setView(WeatherView.SNOW);
        assertThat(game.frame().at(0, 100, 0)).isZero();
    }

    // Rain soaks five times as fast as snow, so for a while the film shows which side of the line a point is on.
    @ParameterizedTest
    @ValueSource(floats = {-300, -3000})
    void theShaderAndTheQueriesPutTheLineInTheSamePlaceNearAndFar(float z) {
        add(box(-60, 0, z - 1, 60, 120, z)).setUserData(WeatherState.SHELTERS, false);
        game.look(0, 72, z + 50, 0, 72, z);
        game.getCamera().setParallelProjection(true);
        game.getCamera().setFrustum(1, 100, -30, 30, 20, -20);
        Climate climate = Climate.STANDARD.with(ClimateSetting.SNOW_LINE_OVER_PRESETS, 1);
        weather = new WeatherState(new WeatherWorld(1, climate, Landscape.PLAINS), WeatherSettings.defaults());
        weather.director().settle(Preset.CLEAR);
        weather.director().blendTo(STILL_DOWNPOUR, 0, Region.around(0, z, 400));
        weather.world().advance(8);
        weather.world().clock().setPaused(true);
        weather.follow(add(new Node()).move(-450, 0, 130));
        weather.setView(WeatherView.WETNESS);
        game.getStateManager().attach(weather);
        game.update();
        weather.awaitShelter();
        Picture picture = game.frame();
        assertThat(picture.at(0, 56, z)).isGreaterThan(0.8f);
        assertThat(picture.at(0, 88, z)).isLessThan(0.2f);
        for (float x = -24.875f; x < 25; x += 3) {
            for (float y = 60.125f; y < 85; y += 2) {
                assertThat(picture.at(x, y, z))
                        .as("at %s, %s", x, y)
                        .isCloseTo(weather.wetnessAt(new Vector3f(x, y, z), Vector3f.UNIT_Z), within(0.035f));
            }
        }
    }
}
