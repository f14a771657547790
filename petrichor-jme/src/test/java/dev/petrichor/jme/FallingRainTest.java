package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.PointLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.weather.Preset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FallingRainTest extends PictureTestBase {
    @ParameterizedTest
    @CsvSource({"1.562,0,0,0", "2,0.6,15,0", "4,0.785,-11,11", "20,0.2,9,9"})
    void noPixelOfRainShowsInAClosedRoom(float half, float turn, float windX, float windZ) {
        add(ground());
        Node room = add(room(half));
        room.rotate(0, turn, 0);
        game.look(0, 2.6f, 0, 1, 2.6f, 0);
        start(Preset.STORM.withWind(windX, windZ), WeatherView.PRECIPITATION);
        for (int view = 0; view < 12; view++) {
            double heading = view * Math.PI / 2;
            game.look(0, 2.6f, 0, (float) Math.cos(heading), 1.6f + view / 4, (float) Math.sin(heading));
            assertThat(game.longExposure(3).brightest()).as("view %d", view).isZero();
        }
        room.removeFromParent();
        weather.awaitShelter();
        assertThat(game.frame().brightest()).as("without the room").isPositive();
    }

    @Test
    void nothingComesThroughThePitchOrTheRidgeOfARoof() {
        add(ground());
        Spatial attic = add(new Node());
        ((Node) attic).attachChild(box(-2, 2, -15, 2.01f, 2.01f, 15));
        ((Node) attic).attachChild(box(2, -2, -15, 2.01f, 2.01f, 15));
        attic.rotate(0, 0, (float) Math.PI / 4);
        add(box(-3, 0, -15.01f, 3, 3, -15));
        game.look(0, 1.8f, 8, 0, 2.8f, 0);
        start(Preset.STORM.withWind(6, 0), WeatherView.PRECIPITATION);
        assertThat(game.longExposure(30).brightest()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itStillRainsOutsideADoorwayAndAWindow(boolean glazed) {
        add(ground());
        add(room(3)).detachChildNamed("north wall");
        add(box(-3, 0, -3.01f, -0.7f, 3, -3));
        add(box(0.7f, 0, -3.01f, 3, 3, -3));
        if (glazed) {
            add(glass(box(-0.7f, 0, -3.01f, 0.7f, 3, -3)));
        }
        game.look(0, 1.5f, 0, 0, 1.5f, -3);
        start(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        Picture picture = game.longExposure(6);
        assertThat(picture.litBetween(-0.6f, 0.5f, -3, 0.6f, 2.5f, -3)).isGreaterThan(0.5);
        assertThat(picture.litBetween(0.8f, 0.1f, -3, 2.5f, 2.9f, -3)).isZero();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 9})
    void underABridgeDropsSplashesAndWetnessAgree(float wind) {
        add(ground());
        // Unseen, so that the camera can look through it at the ground.
        Spatial bridge = add(box(-2, 3, -30, 2, 3.3f, 30));
        bridge.setUserData(WeatherState.SHELTERS, true);
        bridge.setCullHint(Spatial.CullHint.Always);
        game.look(0, 2.5f, 0, 0, 0, 0);
        game.getCamera().setParallelProjection(true);
        game.getCamera().setFrustum(0.1f, 25, -5.4f, 5.4f, 3.6f, -3.6f);
        start(Preset.DOWNPOUR.withWind(wind, 0), WeatherView.WETNESS);
        Picture wetness = game.frame();
        // From the end of the bridge, all its length falls into one cross-section.
        game.look(0, 1, 0, 0, 1, -1);
        weather.setView(WeatherView.PRECIPITATION);
        Picture splashes = only("Petrichor splashes");
        Picture drops = only("Petrichor drops");

        // The wind carries the dry strip along: 9 m/s of it is 5.8 of drift, over 3 m of fall at 9 m/s.
        // Its edges are soft, and beside the bridge scattered drops come straight down.
        float dryFrom = -2 + wind * wind / 14 * 3 / 9;
        float dryTo = 2 + wind * wind / 14 * 3 / 9;
        for (Picture picture : new Picture[] {wetness, splashes, drops}) {
            game.lastPicture = picture;
            assertThat(picture.litBetween(dryFrom + 0.25f, 0, -3, 2 - 0.25f, 0.25f, -1))
                    .isZero();
            assertThat(picture.litBetween(dryFrom - 1.2f, 0, -3, dryFrom - 0.6f, 0.25f, -1))
                    .isGreaterThan(0.1);
            assertThat(picture.litBetween(dryTo + 0.5f, 0, -3, dryTo + 1.1f, 0.25f, -1))
                    .isGreaterThan(0.1);
        }
    }

    @Test
    void splashesStandOnTheSurface() {
        add(box(-9, -1, -9, 9, -0.21f, 9));
        game.look(0, 0, 0, 0, -0.21f, -2);
        start(
                STILL_DOWNPOUR,
                WeatherView.PRECIPITATION,
                WeatherSettings.defaults().withVoxelSize(0.5f));
        game.look(0, -0.1f, 0, 0, -0.1f, -2);
        Picture splashes = only("Petrichor splashes");
        // Seen from 11 cm up, all that is lower than that lies under the horizon; the voxel's top is 46 cm up.
        assertThat(splashes.litBetween(-1, -0.09f, -2, 1, 0.9f, -2)).isZero();
        assertThat(splashes.litBetween(-1, -0.21f, -2, 1, -0.11f, -2)).isGreaterThan(0.2);
    }

    private Picture only(String part) {
        game.getRenderManager()
                .setRenderFilter(geometry ->
                        !geometry.getParent().getName().startsWith("Petrichor") || part.equals(geometry.getName()));
        try {
            return game.longExposure(40);
        } finally {
            game.getRenderManager().setRenderFilter(null);
        }
    }

    @Test
    void rainKeepsItsDensityInFlightAndAfterATeleport() {
        game.look(0, 50, 0, 1, 50, 0);
        start(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        double standing = meanOver(30, 0);
        assertThat(standing).isGreaterThan(0.005);
        assertThat(meanOver(90, 60)).isCloseTo(standing, withinPercentage(10));
        game.look(5000, -300, 7000, 5001, -300, 7000);
        assertThat(game.frame().mean()).isCloseTo(standing, withinPercentage(20));
    }

    private double meanOver(int frames, float speed) {
        double sum = 0;
        for (int i = 0; i < frames; i++) {
            game.getCamera().setLocation(game.getCamera().getLocation().add(speed * Game.FRAME_SECONDS, 0, 0));
            sum += game.frame().mean();
        }
        return sum / frames;
    }

    @Test
    void aTeleportIntoARoomIsDryInItsFirstFrame() {
        add(ground());
        add(room(3));
        game.look(900, 1.5f, 0, 901, 1.5f, 0);
        start(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        game.look(0, 1.5f, 0, 1, 1.5f, 0);
        assertThat(game.frame().brightest()).isZero();
    }

    @Test
    void drizzleIsLighterThanRainAndRainThanADownpour() {
        game.look(0, 0, 0, 1, 0, 0);
        start(Preset.CLEAR, WeatherView.PRECIPITATION);
        double before = game.frame().mean();
        assertThat(before).isZero();
        for (Preset preset : new Preset[] {Preset.DRIZZLE, Preset.RAIN, Preset.DOWNPOUR}) {
            weather.director().settle(preset);
            double mean = meanOver(5, 0);
            assertThat(mean).isGreaterThan(1.4 * before);
            before = mean;
        }
    }

    @Test
    void windSlantsTheStreaks() {
        game.look(0, 0, 0, 0, 0, -1);
        start(Preset.DOWNPOUR.withWind(11.2, 0), WeatherView.PRECIPITATION);
        Picture picture = game.frame();
        assertThat(changeAlong(picture, 1, -1)).isLessThan(0.5 * changeAlong(picture, 1, 1));
    }

    private static double changeAlong(Picture picture, int right, int up) {
        double sum = 0;
        for (int y = 1; y < Game.HEIGHT - 1; y++) {
            for (int x = 1; x < Game.WIDTH - 1; x++) {
                sum += Math.abs(picture.at(x + right, y + up) - picture.at(x, y));
            }
        }
        return sum;
    }

    @Test
    void rainIsLitByTheScene() {
        game.look(0, 0, 0, 0, 0, -1);
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        assertThat(game.frame().brightest()).as("by day").isGreaterThan(0.05);
        game.switchLightsOff();
        assertThat(game.frame().brightest()).as("with no light").isZero();
        game.getRootNode().addLight(new PointLight(new Vector3f(1.5f, 0, -3), ColorRGBA.White.mult(3), 1.4f));
        Picture byLamp = game.longExposure(10);
        assertThat(byLamp.litBetween(1, -0.5f, -3, 2, 0.5f, -3)).isGreaterThan(0.1);
        assertThat(byLamp.litBetween(-2, -0.5f, -3, -1, 0.5f, -3)).isZero();
    }

    @Test
    void lightsThatEachModelBringsDoNotAddUpInTheRain() {
        game.look(0, 0, 0, 0, 0, -1);
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);
        weather.world().clock().setPaused(true);
        PointLight shared = new PointLight(new Vector3f(1.5f, 0, -3), ColorRGBA.White, 4);
        Picture[] pictures = new Picture[5];
        for (int i = 0; i < pictures.length; i++) {
            Node model = add(new Node());
            model.addLight(new AmbientLight(ColorRGBA.Gray));
            model.addLight(new DirectionalLight(new Vector3f(0, -1, 0)));
            model.addLight(shared);
            pictures[i] = game.frame();
        }
        assertThat(pictures[0].brightest()).isGreaterThan(0.05);
        assertThat(pictures[4].differenceFrom(pictures[0])).isZero();
    }

    @Test
    void theRainOutlastsAChangeOfTheViewportsScenes() {
        game.look(0, 0, 0, 0, 0, -1);
        start(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        game.getViewPort().clearScenes();
        game.getViewPort().attachScene(game.getRootNode());
        assertThat(game.frame().brightest()).isPositive();
    }

    @Test
    void theRainStaysAtTheCameraWhereverThePlayerGoes() {
        Node player = add(new Node());
        game.look(0, 0, 0, 0, 0, -1);
        start(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        double unfollowed = meanOver(5, 0);
        weather.follow(player);
        player.move(0, 0, 100);
        assertThat(meanOver(5, 0)).isCloseTo(unfollowed, withinPercentage(20));
    }
}
