package dev.petrichor.render.internal.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CloudsTest {
    private final WeatherWorld world = new WeatherWorld(44);
    private final WeatherReading reading = new WeatherReading();

    @Test
    void theCloudMapKeepsUpWithThePressureFieldAsTheViewerTravels() {
        CloudMap map = new CloudMap();
        SkyUniforms uniforms = new SkyUniforms();
        world.clock().setScale(10);
        double x = -700;
        for (int frame = 0; frame < 630; frame++, x += 2) {
            world.advance(1 / 60.0);
            map.follow(world.field(), x, 0, world.clock().time(), 1 / 60.0, 10);
        }
        map.write(uniforms);
        ByteBuffer texels = map.texels();
        for (int column = -27; column <= 27; column++) {
            for (int row = -27; row <= 27; row++) {
                int index = 4 * ((row & 63) * CloudMap.CLOUD_MAP_SIDE + (column & 63));
                float shown = ((texels.get(index) & 255) * (1 - uniforms.mapPhase.x())
                                + (texels.get(index + 2) & 255) * uniforms.mapPhase.x())
                        / 255;
                assertThat(shown)
                        .isCloseTo(
                                world.sample(384 * column, 384 * row, reading).cloudCover(), within(0.01f));
            }
        }
    }

    @Test
    void cloudsDriftWithTheWind() {
        world.director().settle(Preset.RAIN.withWind(10, 0));
        CloudMap map = new CloudMap();
        SkyUniforms before = new SkyUniforms();
        SkyUniforms after = new SkyUniforms();
        map.follow(world.field(), 0, 0, 0, 0, 1);
        map.write(before);
        map.follow(world.field(), 0, 0, 0.5, 0.5, 1);
        map.write(after);
        // The viewer moves upwind among the shapes.
        assertThat(after.drift.x() - before.drift.x()).isCloseTo(-9, within(0.01f));
        assertThat(after.drift.y()).isEqualTo(before.drift.y());
    }

    @Test
    void theShareOfTheShapesAboveALevelIsWhatTheCoverAsksFor() {
        ByteBuffer texels = CloudNoise.texels();
        int count = CloudNoise.CLOUD_SHAPES_SIDE * CloudNoise.CLOUD_SHAPES_SIDE;
        for (double cover : new double[] {0.12, 0.5, 0.85}) {
            long clouded = IntStream.range(0, count)
                    .filter(i -> (texels.get(4 * i) & 255) > 255 * (1 - cover))
                    .count();
            assertThat(clouded / (double) count).isCloseTo(cover, within(0.01));
        }
    }

    @ParameterizedTest
    @CsvSource({"-1e10", "1e10"})
    void theCloudMapReachesTheEndsOfTheWorldAndOfTime(double end) {
        CloudMap map = new CloudMap();
        SkyUniforms uniforms = new SkyUniforms();
        map.follow(world.field(), end, end, end, 0.1, 1);
        map.write(uniforms);
        assertThat(uniforms.mapPlace.x()).isBetween(0f, 1f);
    }
}
