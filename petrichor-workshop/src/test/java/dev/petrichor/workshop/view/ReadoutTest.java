package dev.petrichor.workshop.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadoutTest {
    @Test
    void itShowsTheGroundSoakingInTheOpenAndNotUnderARoof() {
        TriangleMesh roof = new TriangleMesh(new float[] {-3, 3, -3, 3, 3, -3, 0, 3, 3}, new int[] {0, 1, 2});
        WeatherWorld world = new WeatherWorld(1);
        world.setShelter(ShelterMap.bake(List.of(roof), ShelterSettings.of(0.2f)), 1);
        world.director().settle(Preset.CLEAR);
        world.director().blendTo(Preset.DOWNPOUR.withWind(0, 0), 0);
        world.advance(5);

        assertThat(Readout.at(world, new Vector3f(9, 0, 0)))
                .contains("rain 1.00", "film 0.55", "wetness 0.55     open");
        assertThat(Readout.at(world, Vector3f.ZERO)).contains("film 0.55", "wetness 0.00     overhang");
    }
}
