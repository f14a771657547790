package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.petrichor.sound.Soundscape;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.WeatherReading;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationTest {
    private static final int FRAMES = 3000;

    private final WeatherWorld world = Scenes.patchwork(1);
    private final WeatherReading reading = new WeatherReading();
    private final Soundscape soundscape = new Soundscape(world);
    private final float[] grid = Scenes.grid(world);

    @Test
    void aFrameAllocatesNothingInRainOrAfterIt() {
        world.setShelter(Scenes.roof(1), 1);
        world.soil().plotAt(0, 0, 0).sow();
        world.watchPrecipitation((from, to) -> {});
        world.watchStrikes(strike -> {});
        world.director().blendTo(Preset.RAIN.withWind(2, 0), 0);
        world.director().blendTo(Preset.SNOW, 1000, Region.around(800, 0, 100));
        world.director()
                .blendTo(
                        Preset.DOWNPOUR.withWind(2, 0),
                        0,
                        Region.around(30, 0, 5).withFade(2));
        assertThat(leastBytesOfALap()).isZero();
        world.director().blendTo(Preset.CLEAR, 0);
        assertThat(leastBytesOfALap()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 24})
    void questionsAboutWinterAllocateNothingAfterTheFirst(int days) {
        WeatherWorld winter =
                new WeatherWorld(1, Climate.STANDARD.with(ClimateSetting.YEAR_DAYS, days), Scenes.PATCHWORK);
        Surroundings around = winter.surroundings();
        winter.setShelter(Scenes.roof(1), 1);
        winter.clock().set(9.8 * Scenes.YEAR);
        for (int second = 0; second < 200; second++) {
            winter.director()
                    .blendTo(
                            Preset.BLIZZARD,
                            0,
                            Region.around(second / 10.0, 0, 5).withFade(2).named("squall"));
            winter.advance(1);
        }
        Scenes.spell(winter, Preset.BLIZZARD, 3000);
        winter.director().blendTo(Preset.SNOW.withFog(0.5).withWind(2, 0), 0);
        winter.soil().plotAt(0, 0, 0).sow();
        around.watchSeason(season -> {});
        around.watchTemperature(0, (above, degrees) -> {});
        assertThat(leastBytes(() -> {
                    for (int frame = 0; frame < 1000; frame++) {
                        winter.advance(0.25);
                        around.snowDepthAt(10, 70, 0);
                        around.gripAt(10, 0, 0);
                        around.feltTemperatureAt(10, 1, 0);
                        around.fogAt(10, 1, 0);
                        around.visibilityAt(10, 1, 0);
                    }
                }))
                .isZero();
    }

    private long leastBytesOfALap() {
        return leastBytes(() -> {
            for (int frame = 0; frame < FRAMES; frame++) {
                double x = 150 * Math.sin(2 * Math.PI * frame / FRAMES);
                world.setViewer(x, 0);
                world.advance(1 / 60.0);
                world.sample(x, 0, reading);
                world.water().fill(grid);
                world.water().isDry();
                world.rainShadowAt(x, 0);
                world.wetnessAt(x, 0, 0, 0, 1, 0);
                world.wetnessAt(-90_000, 0, 0, 0, 1, 0);
                world.precipitationAt(x, 1, 0);
                world.coverAt(x, 1, 0);
                soundscape.update(x, 1, 0, 1 / 60.0);
            }
        });
    }

    /** The first lap fills the caches, and the JVM itself allocates a little when it swaps in compiled code. */
    private static long leastBytes(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int lap = 0; lap < 5 && least > 0; lap++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            work.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
