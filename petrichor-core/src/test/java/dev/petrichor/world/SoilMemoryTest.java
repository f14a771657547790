package dev.petrichor.world;

import static dev.petrichor.world.Scenes.sown;
import static dev.petrichor.world.Scenes.spell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.surface.SoilPlot;
import dev.petrichor.weather.Preset;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the soil keeps, and what it must not. */
class SoilMemoryTest {
    private static final double DAY = 1200;

    private final WeatherWorld world = Scenes.dry("plains");

    @Test
    void noTimeIsLivedTwiceEvenAcrossASave() throws IOException {
        world.director().settle(Preset.RAIN);
        SoilPlot plot = sown(world, 0, 0, 0);
        plot.water(1);
        for (int i = 0; i < 6; i++) {
            world.clock().set(0);
            world.load(world.save());
            world.clock().set(DAY);
        }
        assertThat(plot.growth()).isCloseTo(1, within(1e-9));
        world.advance(DAY);
        assertThat(plot.growth()).isCloseTo(2, within(1e-9));
    }

    @Test
    void aPlotThatIsHeldAcrossALoadHasNothingThatTheSaveLacks() throws IOException {
        byte[] beforeSowing = world.save();
        SoilPlot plot = sown(world, 0, 0, 0);
        plot.water(1);
        world.advance(DAY);
        world.load(beforeSowing);
        assertThat(plot.growth()).isZero();
        assertThat(plot.moisture()).isEqualTo(world.soil().moistureAt(0, 0, 0));
        plot.water(1);
        world.advance(DAY / 2);
        assertThat(world.soil().plotAt(0, 0, 0).growth()).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void aPlotSownAfterTheClockWasSetBackGrowsFromThen() {
        world.clock().set(50 * DAY);
        world.clock().set(0);
        world.director().settle(Preset.RAIN);
        SoilPlot plot = sown(world, 0, 0, 0);
        plot.water(1);
        world.advance(DAY);
        assertThat(plot.growth()).isCloseTo(1, within(1e-9));
    }

    @Test
    void aLoadedPlotKnowsItsRoofBeforeTheShelterIsReady() throws IOException {
        world.setShelter(map(true, true), 1);
        sown(world, 0, 0, 0);
        sown(world, 7, 0, 0);
        world.advance(2 * DAY);
        WeatherWorld loaded = Scenes.dry("plains");
        loaded.load(world.save());
        spell(loaded, Preset.RAIN, DAY);
        assertThat(loaded.soil().moistureAt(0, 0, 0)).isZero();
        assertThat(loaded.soil().moistureAt(7, 0, 0)).isEqualTo(1);
    }

    @Test
    void aPlotKeepsItsRoofWhileItsLandIsUnloadedAndLosesItWhenThatIsPulledDown() {
        world.setShelter(map(true, true), 1);
        SoilPlot plot = sown(world, 0, 0, 0);
        world.advance(2 * DAY);
        world.setShelter(map(false, false), 1);
        spell(world, Preset.RAIN, DAY);
        assertThat(plot.moisture()).isZero();
        world.setShelter(map(true, false), 1);
        world.advance(DAY);
        assertThat(plot.moisture()).isEqualTo(1);
    }

    @Test
    void aPlotThatHasNotBeenToldWaitsAndThenLivesThroughTheWait() {
        world.advance(2 * DAY);
        world.expectShelter();
        SoilPlot covered = sown(world, 0, 0, 0);
        SoilPlot open = sown(world, 7, 0, 0);
        double usual = covered.moisture();
        spell(world, Preset.RAIN, DAY / 2);
        assertThat(List.of(covered.moisture(), open.moisture())).containsOnly(usual);
        world.setShelter(map(true, true), 1);
        assertThat(covered.moisture()).isLessThan(usual);
        assertThat(open.moisture()).isEqualTo(1);
    }

    @Test
    void aPlotFromASaveOfVersionOneWaitsToLearnItsRoof() throws IOException {
        world.load(Fuzzer.fixture("world/version-1.save"));
        double saved = world.soil().moistureAt(1, 48, 2);
        world.advance(100);
        world.load(world.save());
        assertThat(world.soil().moistureAt(1, 48, 2)).isEqualTo(saved);
        world.setShelter(null, 1);
        assertThat(world.soil().moistureAt(1, 48, 2)).isGreaterThan(saved);
    }

    @Test
    void readingUnderWalkingPlayersStoresNothing() {
        WeatherWorld unread = Scenes.dry("plains");
        for (int second = 0; second < 30; second++) {
            for (int player = 0; player < 200; player++) {
                assertThat(world.soil().plotAt(40 * player, 48, 2 * second).moisture())
                        .isEqualTo(world.soil().moistureAt(40 * player, 48, 2 * second));
            }
            world.advance(1);
            unread.advance(1);
        }
        assertThat(world.soil().size()).isZero();
        assertThat(world.save()).isEqualTo(unread.save());
    }

    @Test
    void groundThatIsNotKeptStillShowsTheRainAndItsRoof() {
        world.setShelter(map(true, true), 1);
        double usual = world.soil().moistureAt(7, 0, 0);
        spell(world, Preset.RAIN, DAY / 8);
        assertThat(world.soil().moistureAt(7, 0, 0)).isCloseTo(usual + 0.25, within(1e-9));
        assertThat(world.soil().moistureAt(0, 0, 0)).isEqualTo(usual);
    }

    /** Always has some land far off, as a streamed world does. */
    private static ShelterMap map(boolean ground, boolean roof) {
        List<TriangleMesh> meshes = new ArrayList<>(List.of(floor(100)));
        if (ground) {
            meshes.add(floor(0));
        }
        if (roof) {
            meshes.add(Scenes.roofMesh(1));
        }
        return ShelterMap.bake(meshes, ShelterSettings.of(0.5f));
    }

    private static TriangleMesh floor(float x) {
        return new TriangleMesh(
                new float[] {x - 10, 0, -10, x + 10, 0, -10, x + 10, 0, 10, x - 10, 0, 10},
                new int[] {0, 2, 1, 0, 3, 2});
    }
}
