package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.jme3.math.Vector3f;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.Season;
import dev.petrichor.world.Surroundings;
import dev.petrichor.world.WeatherWorld;
import org.junit.jupiter.api.Test;

class WeatherSurroundingsTest {
    @Test
    void pointsAndLengthsAreInTheScenesUnits() {
        Climate climate = Climate.STANDARD.with(ClimateSetting.YEAR_DAYS, 24);
        WeatherWorld world = new WeatherWorld(1, climate, Landscape.uniform("plains", 48));
        world.clock().set(climate.timeOf(Season.SUMMER, 0.5));
        world.director().blendTo(Preset.SNOW.withFog(0.5), 0, Region.around(1000, -500, 200));
        world.advance(600);
        WeatherSurroundings scene =
                new WeatherState(world, WeatherSettings.defaults().withUnitsPerMetre(4)).surroundings();
        Surroundings metric = world.surroundings();
        Vector3f point = new Vector3f(4000, 200, -2000);

        assertThat(scene.season()).isEqualTo(Season.SUMMER);
        assertThat(scene.snowDepthAt(point)).isPositive().isEqualTo(4 * metric.snowDepthAt(1000, 50, -500));
        assertThat(scene.visibilityAt(point)).isEqualTo(4 * metric.visibilityAt(1000, 50, -500));
        assertThat(scene.fogAt(point)).isEqualTo(0.5f);
        assertThat(scene.gripAt(point)).isEqualTo(0.35f);
        assertThat(scene.temperatureAt(point)).isEqualTo(-3);
        assertThat(scene.feltTemperatureAt(point)).isEqualTo(metric.feltTemperatureAt(1000, 50, -500));
        assertThat(scene.feltTemperatureAt(point, 1)).isEqualTo(metric.feltTemperatureAt(1000, 50, -500, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> scene.gripAt(new Vector3f(Float.NaN, 0, 0)));
    }
}
