package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import dev.petrichor.surface.SurfaceSetting;
import org.junit.jupiter.api.Test;

/** What a game says of a material is copied to its clones, as the material's parameters are. */
class ClonedMaterialsTest extends Garden {
    private double porosityOf(WeatherState state, Geometry geometry) {
        return state.surfaces().get(geometry, SurfaceSetting.POROSITY).orElse(-1);
    }

    @Test
    void aCloneStartsWithItsOriginalsSettingsAndThenGoesItsOwnWay() {
        weather = new WeatherState(1);
        WeatherState other = new WeatherState(2);
        Geometry original = roof(0, 0);
        Geometry early = original.clone();
        weather.surfaces().set(original.getMaterial(), SurfaceSetting.POROSITY, 0.25f);
        Geometry kept = original.clone().clone();
        Geometry changed = original.clone();
        Geometry reset = original.clone();
        weather.surfaces().set(changed.getMaterial(), SurfaceSetting.POROSITY, 1);
        weather.surfaces().reset(reset.getMaterial(), SurfaceSetting.POROSITY);
        other.surfaces().set(kept.getMaterial(), SurfaceSetting.POROSITY, 0.5f);

        assertThat(new Geometry[] {original, early, kept, changed, reset})
                .extracting(geometry -> porosityOf(weather, geometry))
                .containsExactly(0.25, -1.0, 0.25, 1.0, -1.0);
        assertThat(porosityOf(other, kept)).isEqualTo(0.5);
        assertThat(porosityOf(other, original)).isEqualTo(-1);
    }

    @Test
    void aCloneSwaysAndLetsRainThroughAsItsOriginalDoes() {
        blow(STILL_DOWNPOUR.withWind(10, 0));
        Geometry grass = blades(20, 0, 0);
        Geometry net = box(-9, 3, -9, 9, 3.01f, 9);
        Material untouched = net.getMaterial().clone();
        weather.wind().sway(grass.getMaterial(), Plant.grass(0));
        weather.shelters().set(net.getMaterial(), false);
        assertThat(net.getMaterial().contentEquals(untouched)).isTrue();

        Geometry clone = add(grass.clone());
        add(net.clone());
        weather.awaitShelter();
        game.update();
        assertThat(moved(clone, TIP).x).isGreaterThan(0.05f);
        assertThat(weather.precipitationAt(new Vector3f(0, 2.9f, 0))).isEqualTo(1);
    }
}
