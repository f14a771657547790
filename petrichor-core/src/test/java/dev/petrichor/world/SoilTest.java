package dev.petrichor.world;

import static dev.petrichor.world.Scenes.spell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.surface.SoilPlot;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import org.junit.jupiter.api.Test;

class SoilTest {
    private static final double DAY = 1200;

    @Test
    void halfADayOfRainSoaksItAndThreeDaysDryIt() {
        WeatherWorld world = Scenes.dry("default");
        SoilPlot plot = world.soil().plotAt(0, 0, 0);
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
        SoilPlot plot = world.soil().plotAt(0, 0, 0);
        spell(world, Preset.DOWNPOUR, 10);
        assertThat(Scenes.water(world).film()).isEqualTo(1);
        assertThat(plot.growthRate()).isZero();
        assertThat(plot.hasGerminated()).isFalse();
    }

    @Test
    void plantsDieOfDroughtAndNotOfADryFilm() {
        WeatherWorld world = Scenes.dry("plains");
        SoilPlot plot = world.soil().plotAt(0, 0, 0);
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
        SoilPlot covered = world.soil().plotAt(0, 0, 0);
        world.setShelter(Scenes.roof(10), 10);
        SoilPlot open = world.soil().plotAt(6, 0, 0);
        spell(world, Preset.STORM, 2 * DAY);
        assertThat(covered.moisture()).isZero();
        assertThat(open.moisture()).isEqualTo(1);
        covered.water(0.4);
        assertThat(world.soil().plotAt(0.9, 0.9, 0.9).moisture()).isEqualTo(0.4);
    }

    @Test
    void snowFeedsItOnlyAsItMelts() {
        WeatherWorld world = Scenes.dry("desert");
        SoilPlot plot = world.soil().plotAt(0, 0, 0);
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
                world.soil().plotAt(130 * i, 0, 50 * i);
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
        world.soil().plotAt(-5, 2, 8);
        assertThat(world.soil().size()).isEqualTo(1);
        world.soil().remove(-4.5, 2, 8);
        assertThat(world.save()).isEqualTo(empty);
    }
}
