package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Preset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CourtyardTest {
    /** Walls 15 m high around a floor 4 m square, with a roof or without. */
    private static TriangleMesh shaft(float left, boolean roofed) {
        float[] corners = new float[24];
        for (int i = 0; i < 8; i++) {
            corners[3 * i] = left + 4 * (i & 1);
            corners[3 * i + 1] = 15 * (i >> 1 & 1);
            corners[3 * i + 2] = 4 * (i >> 2);
        }
        int[] sides = {
            0, 1, 3, 0, 3, 2, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 0, 2, 6, 0, 6, 4, 1, 3, 7, 1, 7, 5, 2, 3, 7, 2, 7, 6
        };
        return new TriangleMesh(corners, Arrays.copyOf(sides, roofed ? 36 : 30));
    }

    static Stream<Preset> wetPresets() {
        return Stream.of(Preset.DRIZZLE, Preset.RAIN, Preset.DOWNPOUR, Preset.STORM, Preset.SNOW, Preset.BLIZZARD);
    }

    @ParameterizedTest
    @MethodSource("wetPresets")
    void allOfAnOpenFloorGetsWhatTheFieldDoesAndNoneOfAClosedOneGetsAny(Preset preset) {
        WeatherWorld world = Scenes.dry("plains");
        world.setShelter(ShelterMap.bake(List.of(shaft(0, false), shaft(4, true)), ShelterSettings.of(0.15f)), 1);
        Scenes.spell(world, preset, 120);
        float field = world.wetnessAt(-60, 0, -60, 0, 1, 0);
        for (double x = 0.01; x < 4; x += 0.398) {
            for (double z = 0.01; z < 4; z += 0.398) {
                assertThat(world.precipitationAt(x, 0.1, z)).isPositive();
                assertThat(world.wetnessAt(x, 0, z, 0, 1, 0)).isEqualTo(field);
                assertThat(world.precipitationAt(4 + x, 0.1, z)).isZero();
                assertThat(world.wetnessAt(4 + x, 0, z, 0, 1, 0)).isZero();
            }
        }
    }
}
