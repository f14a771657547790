package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.wind.WindReading;
import java.util.List;

/** What must hold of a world, whatever file it came from. */
final class Soundness {
    private Soundness() {}

    static void check(WeatherWorld world) {
        for (double x : new double[] {1, 900}) {
            WeatherReading over = world.sample(x, 2, new WeatherReading());
            assertThat(List.of(over.intensity(), over.cloudCover(), over.light(), over.lightning(), over.fog()))
                    .allMatch(share -> share >= 0 && share <= 1);
            assertThat(List.of(over.pressure(), over.temperature(), over.fallVelocityX(), over.windX(), over.windZ()))
                    .allMatch(Float::isFinite);
            assertThat(world.windAt(x, 48, 2, new WindReading()).speed()).isFinite();
            assertThat(world.soil().plotAt(x, 48, 2).moisture()).matches(share -> share >= 0 && share <= 1);
        }
        WaterReading water = world.water().sample(1, 2, new WaterReading());
        assertThat(List.of(
                        water.film(),
                        water.absorbed(),
                        water.puddle(),
                        water.snow(),
                        water.snowDepth(),
                        water.ice(),
                        water.frost(),
                        water.melt()))
                .allMatch(share -> share >= 0 && share <= 1);
    }
}
