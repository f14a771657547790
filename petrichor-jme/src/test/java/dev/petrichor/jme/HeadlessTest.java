package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.scene.shape.Box;
import dev.petrichor.weather.Preset;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

/** A server answers queries, and keeps nothing that only a picture needs. */
class HeadlessTest {

    @Test
    void aServerAllocatesNoBufferToDrawWith() {
        Server server = new Server();
        server.add(new Box(2, 0.1f, 2), 0, 3, 0);
        long before = directBytes();
        WeatherState weather = new WeatherState(1);
        weather.director().settle(Preset.STORM.withWind(0, 0));
        weather.sky().show(SkyStyle.SMOOTH);
        server.getStateManager().attach(weather);
        server.update();
        weather.awaitShelter();
        server.update();
        assertThat(directBytes()).as("a picture takes megabytes").isLessThan(before + 1000);
        assertThat(server.getViewPort().getScenes()).containsExactly(server.level);
        assertThat(weather.precipitationAt(new Vector3f(0, 1, 0))).isZero();
        assertThat(weather.precipitationAt(new Vector3f(5, 1, 0))).isPositive();
        assertThat(weather.surfaces().report()).hasSize(1);
        server.getStateManager().cleanup();
    }

    private static long directBytes() {
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getTotalCapacity)
                .sum();
    }
}
