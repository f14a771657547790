package dev.petrichor.world;

import static dev.petrichor.world.Scenes.sown;
import static dev.petrichor.world.Scenes.spell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.surface.SoilPlot;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoilTest {
    private static final double DAY = 1200;

    @Test
    void halfADayOfRainSoaksItAndThreeDaysDryIt() {
        WeatherWorld world = Scenes.dry("default");
        SoilPlot plot = sown(world, 0, 0, 0);
        world.advance(DAY);
        assertThat(plot.moisture()).isZero();
        spell(world, Preset.RAIN, DAY / 4);
        assertThat(plot.moisture()).isCloseTo(0.5, within(1e-9));
        world.advance(DAY);
        spell(world, Preset.CLEAR, 1.5 * DAY);
        assertThat(plot.moisture()).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void plantsDoNotGrowFromTheFilm() {
        WeatherWorld world = Scenes.dry("desert");
        SoilPlot plot = sown(world, 0, 0, 0);
        spell(world, Preset.DOWNPOUR, 10);
        assertThat(Scenes.water(world).film()).isEqualTo(1);
        assertThat(plot.growthRate()).isZero();
        assertThat(plot.hasGerminated()).isFalse();
    }

    @Test
    void plantsDieOfDroughtAndNotOfADryFilm() {
        WeatherWorld world = Scenes.dry("plains");
        SoilPlot plot = sown(world, 0, 0, 0);
        spell(world, Preset.RAIN, DAY);
        spell(world, Preset.CLEAR, DAY);
        assertThat(Scenes.water(world).film()).isZero();
        assertThat(plot.growthRate()).isEqualTo(1);
        world.advance(4 * DAY);
        assertThat(plot.hasWithered()).isFalse();
        world.advance(DAY / 2);
        double grown = plot.growth();
        spell(world, Preset.RAIN, DAY);
        assertThat(plot.hasWithered()).isTrue();
        assertThat(plot.growth()).isEqualTo(grown).isBetween(3.0, 4.0);
        plot.sow();
        world.advance(DAY);
        assertThat(plot.growth()).isCloseTo(1, within(1e-9));
    }

    @Test
    void noRainReachesItUnderARoofButACanDoes() {
        WeatherWorld world = Scenes.dry("plains");
        SoilPlot covered = sown(world, 0, 0, 0);
        world.setShelter(Scenes.roof(10), 10);
        SoilPlot open = sown(world, 6, 0, 0);
        spell(world, Preset.STORM, 2 * DAY);
        assertThat(covered.moisture()).isZero();
        assertThat(open.moisture()).isEqualTo(1);
        covered.water(0.4);
        assertThat(world.soil().plotAt(0.9, 0.9, 0.9).moisture()).isEqualTo(0.4);
    }

    @Test
    void aMovingShelterKeepsTheRainOffForAsLongAsItIsOverhead() {
        WeatherWorld world = Scenes.dry("plains");
        SoilPlot plot = sown(world, 0, 0, 0);
        MovingShelter tarpaulin = MovingShelter.of(List.of(Scenes.roofMesh(1)), 1);
        world.addMovingShelter(tarpaulin);
        world.advance(2 * DAY);
        spell(world, Preset.RAIN, DAY / 4);
        assertThat(plot.moisture()).isZero();
        tarpaulin.setPose(20, 0, 0, 0, 0, 0, 1);
        world.advance(DAY / 4);
        assertThat(plot.moisture()).isCloseTo(0.5, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"0, 0.1, 0.25", "0.3, 0, 0.25", "0.3, 0.1, 1", "1, 0.1, 0.25"})
    void theGroundItLiesInIsNoRoof(float slope, double depth, float voxelSize) {
        float rise = 10 * slope;
        TriangleMesh hillside = new TriangleMesh(
                new float[] {-10, -rise, -10, 10, rise, -10, 10, rise, 10, -10, -rise, 10},
                new int[] {0, 2, 1, 0, 3, 2});
        WeatherWorld world = Scenes.dry("plains");
        world.setShelter(ShelterMap.bake(List.of(hillside), ShelterSettings.of(voxelSize)), 1);
        List<SoilPlot> field = new ArrayList<>();
        for (double x = -9; x < 9; x += 1.07) {
            field.add(sown(world, x, slope * x - depth, 0));
        }
        spell(world, Preset.RAIN, DAY);
        assertThat(field).extracting(SoilPlot::moisture).containsOnly(1.0);
    }

    @Test
    void snowFeedsItOnlyAsItMelts() {
        WeatherWorld world = Scenes.dry("desert");
        SoilPlot plot = sown(world, 0, 0, 0);
        spell(world, Preset.BLIZZARD, 300);
        assertThat(plot.moisture()).isZero();
        spell(world, Preset.CLEAR, 360);
        assertThat(plot.moisture()).isGreaterThan(0.3);
    }

    @Test
    void hoursAwayInOneStepLeaveWhatFramesWould() {
        WeatherWorld watched = Scenes.patchwork(3);
        WeatherWorld left = Scenes.patchwork(3);
        for (WeatherWorld world : new WeatherWorld[] {watched, left}) {
            for (int i = 0; i < 8; i++) {
                world.soil().plotAt(130 * i, 0, 50 * i).sow();
            }
            world.director().blendTo(Preset.SNOW, 900, Region.around(0, 0, 50));
        }
        for (int frame = 0; frame < 8 * 3600 * 4; frame++) {
            watched.advance(0.25);
        }
        left.advance(8 * 3600);
        assertThat(left.save()).isEqualTo(watched.save());
        assertThat(left.soil().plotAt(130, 0, 50).growth()).isGreaterThan(10);
    }

    @Test
    void aRemovedPlotIsNoLongerSaved() {
        WeatherWorld world = Scenes.dry("plains");
        byte[] empty = world.save();
        world.soil().plotAt(-5, 2, 8).sow();
        assertThatThrownBy(() -> world.soil().remove(-5, Double.NaN, 8)).hasMessageStartingWith("y is NaN");
        assertThat(world.soil().size()).isEqualTo(1);
        world.soil().remove(-4.5, 2, 8);
        assertThat(world.save()).isEqualTo(empty);
    }
}
