package dev.petrichor.world;

import static dev.petrichor.world.Scenes.water;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.surface.SoilPlot;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** The water's widest lattice has a node each 64 m, and a region may lie between them. */
class SmallRegionTest {
    private final WeatherWorld world = Scenes.dry("plains");

    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void groundIsWetWhereverItRainsAndDryWhereItDoesNot(@ForAll long seed) {
        Random random = new Random(seed);
        double radius = Math.pow(2, random.nextDouble(1, 7));
        Region region = Region.around(random.nextDouble(-99, 99), random.nextDouble(-99, 99), radius)
                .withFade(Math.pow(2, random.nextDouble(0, 6)));
        WeatherWorld open = Scenes.dry("plains");
        open.director().blendTo(Preset.DOWNPOUR, 0, region);
        open.advance(60);
        // Nodes are at least 1 m apart, and at most half the ring's width.
        double blur = 1.5 * Math.max(1, region.fade() / 2);
        for (int i = 0; i < 60; i++) {
            double turn = random.nextDouble(2 * Math.PI);
            double distance = random.nextDouble(radius + region.fade() + 2 * blur);
            double x = region.x() + distance * Math.cos(turn);
            double z = region.z() + distance * Math.sin(turn);
            float wetness = open.wetnessAt(x, 48, z, 0, 1, 0);
            if (distance < radius) {
                assertThat(wetness).as("%s m into %s", distance, region).isGreaterThan(0.7f);
            } else if (distance > radius + region.fade() + blur) {
                assertThat(wetness).as("%s m from %s", distance, region).isZero();
            }
        }
    }

    @Test
    void aDownpourBetweenFourNodesSoaksPoolsAndDriesLikeAnyOther() {
        WeatherWorld everywhere = Scenes.dry("plains");
        Region cloud = Region.around(32, 32, 15).withFade(2);
        everywhere.director().blendTo(Preset.DOWNPOUR, 0);
        world.director().blendTo(Preset.DOWNPOUR, 0, cloud);
        for (int step = 0; step < 40; step++) {
            if (step == 10) {
                assertThat(world.water().isDry()).isFalse();
                everywhere.director().blendTo(Preset.CLEAR, 0);
                world.director().release(cloud, 0);
            }
            everywhere.advance(7.7);
            world.advance(7.7);
            assertThat(water(world, 40, 25)).containsExactly(water(everywhere, 40, 25), within(1e-5f));
        }
        world.advance(1800);
        assertThat(world.water().isBare()).isTrue();
    }

    @Test
    void isDryHoldsForAWholeTickAlsoBetweenTheNodes() {
        assertThat(world.water().isDry()).isTrue();
        world.director().blendTo(Preset.DOWNPOUR, 0, Region.around(32, 32, 5).withFade(3));
        assertThat(List.of(world.water().isDry(), world.water().isBare())).containsOnly(false);
        world.advance(0.1);
        assertThat(water(world, 32, 32)[0]).isPositive();
        assertThat(List.of(world.water().isDry(), world.water().isBare())).containsOnly(false);
    }

    @Test
    void aSmallClearingInAStormDries() {
        world.director().settle(Preset.DOWNPOUR);
        world.director().blendTo(Preset.CLEAR, 0, Region.around(30, 30, 8).withFade(2));
        world.advance(600);
        assertThat(water(world, 30, 30)[0]).isZero();
        assertThat(water(world, 42, 30)[0]).isEqualTo(1);
    }

    @Test
    void theWaterHasNoSeamWhereFineCellsMeetWideOnes() {
        WeatherWorld uneven = Scenes.patchwork(5);
        uneven.director().blendTo(Preset.RAIN, 0, Region.around(-100, 0, 200).withFade(400));
        uneven.director().blendTo(Preset.SNOW, 0, Region.around(200, 30, 10).withFade(3));
        uneven.advance(12);
        for (int x = 120; x <= 270; x += 4) {
            for (int z = -8; z <= 72; z += 4) {
                assertThat(water(uneven, x - 1e-6, z + 1.3)).containsExactly(water(uneven, x, z + 1.3), within(1e-4f));
                assertThat(water(uneven, x + 1.3, z - 1e-6)).containsExactly(water(uneven, x + 1.3, z), within(1e-4f));
            }
        }
    }

    @Test
    void itWatersThePlotsUnderItAndNotTheirNeighbours() {
        SoilPlot under = world.soil().plotAt(8.5, 48, 8.5);
        SoilPlot beside = world.soil().plotAt(13.5, 48, 8.5);
        under.sow();
        beside.sow();
        world.director().blendTo(Preset.DOWNPOUR, 0, Region.around(8, 8, 2).withFade(1));
        world.advance(1200);
        assertThat(under.moisture()).isEqualTo(1);
        assertThat(beside.moisture()).isLessThan(0.1);
    }
}
