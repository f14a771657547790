package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Preset;
import dev.petrichor.wind.WindReading;
import dev.petrichor.wind.internal.Lee;
import java.util.List;
import org.junit.jupiter.api.Test;

class WindAtTest {
    private static final int[] ROOF = {4, 5, 7, 4, 7, 6};
    private static final int[] ROOF_AND_WALLS = {
        4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 3, 7, 1, 7, 5
    };

    private final WeatherWorld world = new WeatherWorld(7);
    private final WindReading wind = new WindReading();

    WindAtTest() {
        world.director().settle(Preset.CLEAR.withWind(10, 0));
    }

    @Test
    void gustsAndEddiesAverageOutToTheSteadyWind() {
        double[] sum = new double[3];
        float fastest = 0;
        for (int i = 0; i < 20_000; i++) {
            world.windAt(i * 7.3 % 3000, i % 5, i * 0.37, wind);
            sum[0] += wind.x() / 20_000.0;
            sum[1] += wind.y() / 20_000.0;
            sum[2] += wind.z() / 20_000.0;
            fastest = Math.max(fastest, wind.speed());
        }
        assertThat(sum).containsExactly(new double[] {10, 0, 0}, within(0.15));
        assertThat(fastest).isBetween(14f, 17f);
    }

    @Test
    void aGustArrivesDownwindWhenTheWindHasCarriedItThere() {
        double carried = 0;
        double unmoved = 0;
        for (int i = 0; i < 500; i++) {
            world.clock().set(10 * i);
            float before = world.windAt(0, 0, 0, wind).x() - 10;
            world.clock().set(10 * i + 3);
            carried += before * (world.windAt(30, 0, 0, wind).x() - 10) / 500;
            unmoved += before * (world.windAt(-30, 0, 0, wind).x() - 10) / 500;
        }
        assertThat(carried).isGreaterThan(1.5);
        assertThat(Math.abs(unmoved)).isLessThan(carried / 4);
    }

    @Test
    void wallsStopTheWindAndARoofAloneOnlyWeakensItHoweverWide() {
        float open = world.windAt(0, 1, 0, wind).speed();
        for (float half : new float[] {2, 12}) {
            world.setShelter(ShelterMap.bake(List.of(hut(half, ROOF)), ShelterSettings.of(0.25f)), 1);
            assertThat(world.windAt(0, 1, 0, wind).speed()).isCloseTo(open * Lee.UNDER_COVER, within(1e-4f));
            world.setShelter(ShelterMap.bake(List.of(hut(half, ROOF_AND_WALLS)), ShelterSettings.of(0.25f)), 1);
            assertThat(world.windAt(0, 1, 0, wind).speed()).isZero();
            assertThat(world.windAt(half + 1, 1, 0, wind).speed()).isGreaterThan(3);
        }
    }

    @Test
    void aMovingCabinIsCalmToo() {
        MovingShelter cabin = MovingShelter.of(List.of(hut(2, ROOF_AND_WALLS)), 1);
        cabin.setPose(50, 0, 0, 0, 0, 0, 1);
        world.addMovingShelter(cabin);
        assertThat(world.windAt(50, 1, 0, wind).speed()).isZero();
        assertThat(world.windAt(0, 1, 0, wind).speed()).isGreaterThan(3);
    }

    private static TriangleMesh hut(float half, int[] triangles) {
        float[] corners = new float[24];
        for (int i = 0; i < 8; i++) {
            corners[3 * i] = i % 2 == 0 ? -half : half;
            corners[3 * i + 1] = i < 4 ? 0 : 3;
            corners[3 * i + 2] = i % 4 < 2 ? -half : half;
        }
        return new TriangleMesh(corners, triangles);
    }
}
