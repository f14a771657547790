package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.sun.management.ThreadMXBean;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.shelter.BlockSource;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import java.lang.management.ManagementFactory;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ChangingShelterTest extends PictureTestBase {
    private static final BlockSource SOLID = (x, y, z) -> true;

    /** Ground, and a closed hut of blocks that are not drawn, so that the camera can see in from anywhere. */
    private void startInAHut(Preset preset, WeatherView view) {
        add(ground());
        game.look(0.5f, 2, 4, 0.5f, 1, 0.5f);
        attach(preset, view, WeatherSettings.defaults().withBlocks(1));
        weather.shelters().setBlocks(-40, -1, -40, 80, 1, 80, SOLID);
        weather.shelters().setBlocks(-30, 0, -30, 60, 4, 60, SOLID);
        weather.shelters().setBlocks(-29, 0, -29, 58, 3, 58, BlockSource.AIR);
        game.update();
        weather.awaitShelter();
    }

    @Test
    void rainFallsThroughABrokenRoofBlockFromTheNextFrameUntilItIsPutBack() {
        // It hides the rain outside, and does not shelter.
        add(box(-30, 3, -30, 30, 4, 30));
        startInAHut(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        // Drips are found in the background, some frames later.
        weather.surfaces().setEnabled(SurfaceEffect.DRIPS, false);
        assertThat(game.longExposure(3).brightest()).isZero();
        weather.shelters().setBlock(0, 3, 0, false);
        assertThat(game.frame().brightest()).isPositive();
        assertThat(weather.precipitationAt(new Vector3f(0.5f, 1, 0.5f))).isEqualTo(1);
        Picture drops = game.longExposure(8);
        assertThat(drops.litBetween(0.1f, 0.3f, 0.5f, 0.9f, 2, 0.5f)).isGreaterThan(0.1);
        assertThat(drops.litBetween(1.4f, 0.3f, 0.5f, 3, 2, 0.5f)).isZero();
        weather.shelters().setBlock(0, 3, 0, true);
        assertThat(game.frame().brightest()).isZero();
    }

    @Test
    void theFloorUnderABrokenRoofBlockGetsWetAndDriesWhenItIsPutBack() {
        startInAHut(STILL_DOWNPOUR, WeatherView.WETNESS);
        assertThat(game.frame().at(0.5f, 0, 0.5f)).isZero();
        weather.shelters().setBlock(0, 3, 0, false);
        Picture broken = secondsLater(20);
        assertThat(broken.at(0.5f, 0, 0.5f)).isGreaterThan(0.9f);
        assertThat(broken.at(2.5f, 0, 0.5f)).isZero();
        weather.shelters().setBlock(0, 3, 0, true);
        assertThat(secondsLater(200).at(0.5f, 0, 0.5f)).isLessThan(0.02f);
    }

    private Picture secondsLater(float seconds) {
        weather.world().clock().setScale(seconds / (10 * Game.FRAME_SECONDS));
        game.longExposure(10);
        weather.world().clock().setScale(1);
        return game.frame();
    }

    @Test
    void amongBlocksThePictureAgreesWithTheQueriesInAWind() {
        startInAHut(Preset.DOWNPOUR.withWind(4, -2), WeatherView.SHELTER);
        Random random = new Random(1);
        weather.shelters().setBlocks(-8, 3, -8, 16, 1, 16, (x, y, z) -> random.nextBoolean());
        game.look(0, 7, 0, 0, 0, 0);
        weather.awaitShelter();
        Picture picture = game.frame();
        int wet = 0;
        for (int i = 0; i < 64; i++) {
            int row = i / 8;
            float x = i % 8 - 3.5f;
            float z = row - 3.5f;
            float expected = weather.world().rainShadowAt(x, z).exposureAt(x, 0, z, 0, 1, 0);
            assertThat(picture.at(x, 0, z)).isCloseTo(expected, within(0.01f));
            wet += Math.round(expected);
        }
        assertThat(wet).isBetween(5, 45);
    }

    @Test
    void amongBlocksOnlyASpatialThatSaysSoShelters() {
        add(roof(35, 0));
        add(roof(35, 10)).setUserData(WeatherState.SHELTERS, true);
        startInAHut(STILL_DOWNPOUR, WeatherView.SHELTER);
        assertThat(weather.precipitationAt(new Vector3f(35, 1, 0))).isEqualTo(1);
        assertThat(weather.precipitationAt(new Vector3f(35, 1, 10))).isZero();
        assertThat(weather.coverAt(new Vector3f(0, 1, 0))).isEqualTo(Cover.INTERIOR);
    }

    @Test
    void aSpatialThatIsAnnouncedSheltersInTheNextFrameAndNoLonger() {
        add(ground());
        game.look(0, 2, 6, 0, 0, 0);
        start(STILL_DOWNPOUR, WeatherView.SHELTER);
        weather.surfaces().setEnabled(SurfaceEffect.MEMORY, false);
        Geometry roof = add(roof(0, 0));
        weather.shelters().changed(roof);
        assertThat(game.frame().at(0, 0, 0)).isZero();
        weather.shelters().changed(roof.move(3, 0, 0));
        Picture moved = game.frame();
        assertThat(new float[] {moved.at(0, 0, 0), moved.at(3, 0, 0)}).containsExactly(1, 0);
        roof.removeFromParent();
        weather.shelters().changed(roof);
        assertThat(game.frame().at(3, 0, 0)).isEqualTo(1);
    }

    private Node startWithACabin(WeatherView view) {
        add(ground());
        Node cabin = add(room(2));
        cabin.attachChild(box(-2, 0, -2, 2, 0.01f, 2));
        cabin.move(0, 1, 0);
        attach(Preset.DOWNPOUR.withWind(5, 2), view, WeatherSettings.defaults());
        weather.shelters().addMoving(cabin);
        game.update();
        weather.awaitShelter();
        return cabin;
    }

    private void drive(Spatial cabin) {
        cabin.move(0.9f, 0.02f, -0.4f).rotate(0.02f, 0.37f, 0.03f);
        Vector3f eye = cabin.localToWorld(new Vector3f(1.5f, 1.6f, 1.5f), null);
        Vector3f corner = cabin.localToWorld(new Vector3f(-2, 1.4f, -2), null);
        game.look(eye.x, eye.y, eye.z, corner.x, corner.y, corner.z);
    }

    @Test
    void aMovingTurningCabinStaysDryInsideWithNoNewBake() {
        Node cabin = startWithACabin(WeatherView.WETNESS);
        ShelterMap map = weather.shelterMap().orElseThrow();
        for (int frame = 0; frame < 16; frame++) {
            weather.setView(frame % 2 == 0 ? WeatherView.WETNESS : WeatherView.PRECIPITATION);
            drive(cabin);
            assertThat(game.frame().brightest()).as("frame %d", frame).isZero();
            assertThat(weather.precipitationAt(game.getCamera().getLocation())).isZero();
            assertThat(weather.coverAt(game.getCamera().getLocation())).isEqualTo(Cover.INTERIOR);
        }
        weather.awaitShelter();
        assertThat(weather.shelterMap()).containsSame(map);
        weather.shelters().removeMoving(cabin);
        cabin.setUserData(WeatherState.SHELTERS, false);
        assertThat(game.frame().brightest())
                .as("Petrichor drops, once it is no shelter")
                .isPositive();
    }

    @Test
    void aBusKeepsItsLowFloorAndItsRiderDryAndLeavesTheRoadWet() {
        add(ground());
        Node bus = add(new Node("bus"));
        bus.attachChild(roof(0, 0));
        bus.attachChild(box(-0.8f, 0.2f, -0.8f, 0.8f, 0.3f, 0));
        Geometry rider = add(box(-0.3f, 0.3f, 0.3f, 0.3f, 1, 0.7f));
        game.look(3, 2.5f, 6, 3, 0, 0);
        attach(STILL_DOWNPOUR, WeatherView.WETNESS, WeatherSettings.defaults());
        weather.follow(rider);
        weather.shelters().addMoving(bus);
        game.update();
        weather.awaitShelter();
        Picture picture = game.longExposure(2);
        for (int frame = 0; frame < 10; frame++) {
            bus.move(0.5f, 0, 0);
            rider.move(0.5f, 0, 0);
            picture = game.frame();
        }
        assertThat(picture.at(5.5f, 0.3f, -0.3f)).as("floor").isZero();
        assertThat(picture.at(5, 1, 0.5f)).as("rider").isZero();
        assertThat(picture.at(6, 0, 1)).as("road under it").isGreaterThan(0.9f);
    }

    @Test
    void aMovingCabinIsWetOnTopAndItsShadowAgreesWithTheQueries() {
        Node cabin = startWithACabin(WeatherView.SHELTER);
        cabin.move(-4, 3, -2).rotate(0.1f, 0.6f, 0);
        game.look(0, 14, 0, 0, 0, 0);
        weather.awaitShelter();
        Picture picture = game.frame();
        Vector3f top = cabin.localToWorld(new Vector3f(1, 3.01f, 1), null);
        assertThat(picture.at(top.x, top.y, top.z)).isEqualTo(1);
        assertThat(picture.at(-1.5f, 0, -1)).isZero().isEqualTo(weather.world().exposureAt(-1.5, 0, -1, 0, 1, 0));
        assertThat(picture.at(5, 0, 0)).isEqualTo(1).isEqualTo(weather.world().exposureAt(5, 0, 0, 0, 1, 0));
        cabin.removeFromParent();
        assertThat(game.frame().at(-1.5f, 0, -1)).isEqualTo(1);
    }

    @Test
    void aTurningCabinAddsNoAllocationToAFrame() {
        TestDriver.assumeAllocationsCount();
        Node cabin = startWithACabin(WeatherView.WETNESS);
        cabin.removeFromParent();
        long without = leastBytesOfAFrame(cabin);
        assertThat(leastBytesOfAFrame(add(cabin))).isLessThanOrEqualTo(without);
    }

    private long leastBytesOfAFrame(Spatial turning) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 8; frame++) {
            turning.rotate(0, 0.1f, 0);
            game.getRootNode().updateGeometricState();
            long before = threads.getCurrentThreadAllocatedBytes();
            weather.render(game.getRenderManager());
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    private void shiftOrigin(float x, float z) {
        weather.shiftOrigin(x, z);
        game.getRootNode().getChildren().forEach(child -> child.move(-x, 0, -z));
        game.getCamera().setLocation(game.getCamera().getLocation().subtract(x, 0, z));
    }

    private Picture withoutParticles() {
        game.getRenderManager()
                .setRenderFilter(geometry -> !geometry.getName().matches("Petrichor (drops|splashes|drips)"));
        Picture picture = game.frame();
        game.getRenderManager().setRenderFilter(null);
        return picture;
    }

    @Test
    void aShiftOfTheOriginChangesNeitherThePictureNorTheAnswersNorTheMap() {
        add(ground());
        add(roof(0, 0));
        // Downward, since at the horizon a float's last digit decides what a pixel shows.
        game.look(0, 2.5f, 4, 0, 0, 1);
        start(Preset.DOWNPOUR.withWind(3, 1), WeatherView.BEAUTY);
        weather.world().clock().setPaused(true);
        game.update();
        Picture before = game.frame();
        Picture surfacesBefore = withoutParticles();
        ShelterMap map = weather.shelterMap().orElseThrow();
        float pressure = weather.reading().pressure();
        shiftOrigin(100.25f, -77.5f);
        // A pixel of a drop is wholly in or out of the roof's shadow, and on its edge a float's last digit decides.
        assertThat(game.frame().shareLike(before, 3)).isGreaterThan(0.9999);
        assertThat(withoutParticles().differenceFrom(surfacesBefore)).isLessThanOrEqualTo(3);
        assertThat(weather.reading().pressure()).isEqualTo(pressure);
        assertThat(weather.precipitationAt(new Vector3f(-100.25f, 2.5f, 77.5f))).isZero();
        weather.awaitShelter();
        assertThat(weather.shelterMap()).containsSame(map);
    }

    @Test
    void farFromTheWorldsOriginNewRoofsAndBlocksLandWhereTheSceneHasThem() {
        game.look(0, 2, 6, 0, 0, 0);
        attach(STILL_DOWNPOUR, WeatherView.SHELTER, WeatherSettings.defaults().withBlocks(1));
        weather.shiftOrigin(1_000_003, -2_000_001);
        add(ground());
        add(box(2.2f, 3.2f, 0.2f, 2.8f, 3.8f, 0.8f)).setUserData(WeatherState.SHELTERS, true);
        weather.shelters().setBlock(1_000_003, 3, -2_000_001, true);
        game.update();
        weather.awaitShelter();
        Picture picture = game.frame();
        assertThat(new float[] {
                    picture.at(-0.3f, 0, 0.5f),
                    picture.at(0.1f, 0, 0.5f),
                    picture.at(1.5f, 0, 0.5f),
                    picture.at(2.5f, 0, 0.5f)
                })
                .containsExactly(1, 0, 1, 0);
    }

    @Test
    void thirtyRoofsThatDriveAboutAllShelterWithNoCall() {
        add(ground());
        Node convoy = add(new Node("convoy"));
        for (int i = 0; i < 30; i++) {
            convoy.attachChild(roof(i % 6 * 5 - 12, Math.floorDiv(i, 6) * 5 - 10));
        }
        // They are hidden, so that the camera sees the ground under them.
        convoy.setUserData(WeatherState.SHELTERS, true);
        convoy.setCullHint(Spatial.CullHint.Always);
        game.look(0, 28, 0, 0, 0, 0);
        start(STILL_DOWNPOUR, WeatherView.SHELTER);
        for (int frame = 0; frame < 30; frame++) {
            convoy.move(2.5f / 30, 0, 0);
            game.update();
        }
        runUntil(() -> game.frame().at(-12, 0, -10) == 1);

        Picture picture = game.frame();
        for (int i = 0; i < 30; i++) {
            float x = i % 6 * 5 - 12;
            float z = Math.floorDiv(i, 6) * 5 - 10;
            assertThat(new float[] {picture.at(x, 0, z), picture.at(x + 2.5f, 0, z)})
                    .containsExactly(1, 0);
            assertThat(weather.precipitationAt(new Vector3f(x + 2.5f, 1, z))).isZero();
        }
    }

    @Test
    void blocksWithoutABlockWorldAndAnEmptyCabinAreRefused() {
        attach(STILL_DOWNPOUR, WeatherView.BEAUTY, WeatherSettings.defaults());
        assertThatIllegalStateException()
                .isThrownBy(() -> weather.shelters().setBlock(0, 0, 0, true))
                .withMessageContaining("withBlocks");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> weather.shelters().addMoving(new Node("bus")))
                .withMessageContaining("\"bus\" has no geometry");
        assertThatIllegalArgumentException().isThrownBy(() -> weather.shiftOrigin(Double.NaN, 0));
    }
}
