package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.surface.SoilPlot;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.wind.WindReading;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatedLimitsTest {
    @ParameterizedTest
    @CsvSource({"-1e10, 0", "1e10, 0", "0, -1e10", "0, 1e10", "-1e10, -1e10", "1e10, 1e10"})
    void everyCallWorksAtTheEndsOfTheClockAndOfTheWorld(double time, double at) throws IOException {
        WeatherWorld world = new WeatherWorld(3);
        world.clock().set(time);
        world.setViewer(at, at, at);
        world.setShelter(Scenes.roof(1), 1);
        world.watchStrikes(strike -> world.strikePoint(strike, new double[3]));
        world.watchPrecipitation((from, to) -> {});
        SoilPlot plot = world.soil().plotAt(at, at, at);
        plot.sow();
        use(world, at);
        world.director().settle(Preset.CLEAR);
        use(world, at);
        world.director().settle(Preset.STORM, 120);
        assertThat(world.wetnessAt(at, 9, at, 0, 1, 0)).isEqualTo(1);
        for (int frame = 0; frame < 40; frame++) {
            world.director().blendTo(Preset.STORM.withWind(frame, 0), 1);
            world.director()
                    .blendTo(
                            Preset.of("dial", WeatherType.SNOW, frame / 40.0, 1, 1),
                            1,
                            Region.around(at - Math.copySign(frame, at), at, 5).withFade(2));
            world.advance(0.4);
        }
        use(world, at);
        WeatherWorld copy = new WeatherWorld(0);
        copy.load(world.save());
        copy.sync(world.syncMessage());
        assertThat(copy.save()).isEqualTo(world.save());
    }

    private static void use(WeatherWorld world, double at) {
        world.advance(0.01);
        Soundness.check(world);
        assertThat(world.wetnessAt(at, at, at, 0, 1, 0)).isBetween(0f, 1f);
        assertThat(world.precipitationAt(at, at, at)).isBetween(0f, 1f);
        assertThat(world.windAt(at, at, at, new WindReading()).speed()).isFinite();
        assertThat(world.rainShadowAt(at, at)).isNotNull();
        assertThat(world.secondsUntilPrecipitation(at, at, 600).orElse(0)).isBetween(0.0, 600.0);
        assertThat(Scenes.grid(world)).doesNotContain(Float.NaN);
    }
}
