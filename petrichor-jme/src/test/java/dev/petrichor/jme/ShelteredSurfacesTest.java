package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.collision.CollisionResults;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Ray;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShelteredSurfacesTest extends PictureTestBase {
    @Test
    void aRoofOfOneCentimetreKeepsTheFloorDry() {
        add(ground());
        add(roof(0, 0));
        game.look(0, 2, 6, 0, 0, 0);
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        Picture picture = game.frame();
        assertThat(picture.litBetween(-1.28f, 0, -1.25f, 0.8f, 0, 1.25f)).isZero();
        assertThat(picture.at(2.2f, 0, 0)).isEqualTo(1);
        assertThat(picture.at(0, 0, 2.2f)).isEqualTo(1);
    }

    // Walls at 24 m lie in a coarser cascade.
    @ParameterizedTest
    @CsvSource({"1.562,0,0,0", "1.562,0,14,0", "1.562,0,-11,-11", "1.5,0.6,9,12", "2.03,0.785,0,15", "24,0.3,-10,11"})
    void theInsideOfAThinWalledRoomIsDryIntoEveryCorner(float half, float turn, float windX, float windZ) {
        add(ground());
        add(room(half)).rotate(0, turn, 0);
        game.look(0, 1.5f, 0, 1, 1.5f, 0);
        start(Preset.DOWNPOUR.withWind(windX, windZ), WeatherView.WETNESS);
        for (int view = 0; view < 24; view++) {
            double heading = view * Math.PI / 4;
            game.look(0, 1.5f, 0, (float) Math.cos(heading), 0.5f + view / 8, (float) Math.sin(heading));
            assertThat(game.frame().brightest()).as("view %d", view).isZero();
        }
        game.look(0, 9, 0, 0, 0, 0);
        assertThat(game.frame().at(0, 3, 0)).as("the roof, from outside").isEqualTo(1);
    }

    @Test
    void theOuterFaceOfAThinWallIsRainedOnToWindwardAndNotToLeeward() {
        add(ground());
        add(room(2));
        game.look(-7, 1.5f, 0, 0, 1.5f, 0);
        start(Preset.DOWNPOUR.withWind(8, 0), WeatherView.SHELTER);
        assertThat(game.frame().at(-2, 1.5f, 0)).isEqualTo(1);
        game.look(7, 1.5f, 0, 0, 1.5f, 0);
        assertThat(game.frame().at(2, 1.5f, 0)).isZero();
    }

    @Test
    void aParallelCameraSeesTheSameSideOfAWall() {
        add(room(2));
        game.look(3, 1.5f, 12, 12, 1.5f, -15);
        game.getCamera().setParallelProjection(true);
        game.getCamera().setFrustum(0.1f, 40, -12, 12, 8, -8);
        start(Preset.DOWNPOUR.withWind(9, 0), WeatherView.WETNESS);
        assertThat(game.frame().at(-2.01f, 1.5f, 0)).isEqualTo(1);
    }

    @Test
    void aRoomFarFromTheOriginIsDryUnderTheFinestPixels() {
        Node level = add(new Node());
        level.attachChild(ground());
        level.attachChild(room(1.562f));
        level.move(10_000, 0, 10_000);
        game.getCamera().setFrustumPerspective(8, 1.5f, 0.05f, 500);
        game.look(10_001, 2.6f, 10_001, 10_001.562f, 3, 10_001.562f);
        start(Preset.DOWNPOUR.withWind(-9, -9), WeatherView.WETNESS);
        assertThat(game.frame().brightest()).isZero();
        game.look(10_000, 9, 10_000, 10_000, 0, 10_000);
        assertThat(game.frame().darkest()).as("the roof, from outside").isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(floats = {5, 9, 30, 58, 100})
    void anArcadeIsDryFromAnyDistance(float distance) {
        add(box(-200, -0.5f, -200, 200, 0, 200));
        add(box(-3, 3, -3, 3, 3.01f, 3));
        game.getCamera().setFrustumPerspective((float) Math.toDegrees(2 * Math.atan(7 / distance)), 1.5f, 1, 500);
        game.look(0, 2 * distance / 9, distance, 0, 0, 0);
        game.getRootNode().getChild(1).setUserData(WeatherState.SHELTERS, true);
        game.getRootNode().getChild(1).setCullHint(Node.CullHint.Always);
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        Picture picture = game.frame();
        assertThat(picture.litBetween(-2, 0, -2, 1, 0, 2)).isZero();
        assertThat(picture.at(5, 0, 0)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(floats = {190, 480})
    void aHallIsDryInsideOutToTheFarPlane(float distance) {
        add(box(-600, -0.5f, -600, 600, 0, 600));
        add(box(-15, 8, -15, 15, 8.01f, 15));
        game.getCamera().setFrustumPerspective((float) Math.toDegrees(2 * Math.atan(20 / distance)), 1.5f, 1, 520);
        game.look(0, distance / 5, distance * 0.98f, 0, 0, 0);
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        Picture picture = game.frame();
        assertThat(picture.litBetween(-11, 0, -11, 10, 0, 11)).isZero();
        assertThat(picture.at(20, 0, 0)).isEqualTo(1);
    }

    @ParameterizedTest
    @Tag("short-angle")
    @CsvSource({"40, 0", "2000, 0", "40, 9"})
    void theGroundIsWetRightUpToACrateAndEveryStairIsWet(float half, float wind) {
        add(box(-half, -0.5f, -half, half, 0, half));
        add(box(-1.5f, 0, -1, -0.5f, 1, 0));
        for (int step = 0; step < 6; step++) {
            add(box(0.3f, 0, -0.29f * (step + 1), 2, 0.17f * (step + 1), -0.29f * step));
        }
        game.look(0, 2.2f, 1.6f, 0, 0.2f, -0.4f);
        start(Preset.DOWNPOUR.withWind(wind, wind / 2), WeatherView.WETNESS);

        // A pixel's centre may fall in the last millimetre before a wall. A ring would be hundreds of pixels.
        Picture picture = game.frame();
        assertThat(IntStream.range(0, Game.WIDTH * Game.HEIGHT)
                        .filter(i -> picture.at(i % Game.WIDTH, i / Game.WIDTH) < 0.9)
                        .count())
                .isLessThan(4);
    }

    @ParameterizedTest
    @ValueSource(floats = {2, 7, 15})
    void theShellOfAToonOutlineKeepsNothingDry(float distance) {
        add(ground());
        add(box(-1, 0, -2, 1, 2, 0));
        for (Geometry shell :
                List.of(box(-41, -1, -41, 41, 0.022f, 41), box(-1.022f, -1, -2.022f, 1.022f, 2.022f, 0.022f))) {
            add(shell).setUserData(WeatherState.SHELTERS, true);
            shell.setCullHint(Node.CullHint.Always);
        }
        game.look(0, 1.5f, distance, 0, 0.5f, 0);
        start(Preset.DOWNPOUR.withWind(0, -4), WeatherView.WETNESS);

        Picture picture = game.frame();
        assertThat(new float[] {picture.at(0, 1, 0), picture.at(0, 0, 0.4f)}).containsOnly(1);
    }

    /** A sheet 1 cm thick, whose underside rises along X through a line on the ground near the origin. */
    private Node leanTo(float degrees, float start) {
        Node turned = new Node();
        turned.attachChild(box(start, 0, -2, 4, 0.01f, 2).rotate(0, 0, degrees * FastMath.DEG_TO_RAD));
        turned.rotate(0, 0.02f, 0);
        return turned;
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "8, 0", "8, 6", "15, -6"})
    void theFloorIsDryUnderTheLowEndOfASlopingRoof(float degrees, float wind) {
        add(ground());
        Node roof = add(leanTo(degrees, 0));
        roof.setUserData(WeatherState.SHELTERS, true);
        roof.setCullHint(Node.CullHint.Always);
        game.look(0.8f, 0.6f, 0, 0.2f, 0, 0);
        start(Preset.DOWNPOUR.withWind(wind, 0), WeatherView.WETNESS);

        Picture picture = game.frame();
        assertThat(picture.litBetween(0.04f, 0, -0.1f, 0.5f, 0, 0.1f)).isZero();
        assertThat(picture.at(-0.05f, 0, 0)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "8, 6", "15, 0", "25, 0", "25, -6", "35, 6"})
    void aRampAndTheGroundAtItsFootAreWetFromAboveAndBelow(float degrees, float wind) {
        add(ground());
        // It goes on under the ground, or a driver with coarse depth would show its buried end, which is dry.
        add(leanTo(degrees, -2)).move(0, -0.01f, 0);
        game.look(-1, 1.2f, 0, 0, 0, 0);
        start(Preset.DOWNPOUR.withWind(wind, 0), WeatherView.SHELTER);
        assertThat(game.frame().darkest()).isEqualTo(1);
        game.look(0.8f, 1.4f, 0, 0, 0, 0);
        assertThat(game.frame().darkest()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"4.39, 0, 0", "0.77, 6.7, -7.8", "2.9, -11, -11"})
    void theCornersOfThinWallsAreDryFromCloseBy(float turn, float windX, float windZ) {
        add(ground());
        Node room = add(room(1.562f));
        room.rotate(0, turn, 0);
        game.look(0, 9, 0, 0, 0, 0);
        start(Preset.DOWNPOUR.withWind(windX, windZ), WeatherView.WETNESS);
        assertThat(game.frame().at(0, 3, 0)).as("the roof, from outside").isEqualTo(1);
        for (int view = 0; view < 12; view++) {
            Vector3f corner = new Vector3f((view & 1) * 2 - 1, 0, (view & 2) - 1).multLocal(1.562f);
            Vector3f eye = room.localToWorld(corner.mult(new Vector3f(0.85f, 0, 0.6f)), null);
            room.localToWorld(corner, corner);
            game.look(eye.x, 2, eye.z, corner.x, view / 4 * 1.5f, corner.z);
            weather.awaitShelter();
            assertThat(game.frame().brightest()).as("view %d", view).isZero();
        }
    }

    @Test
    void snowThinsOutUnderAnEave() {
        add(ground());
        add(box(-9, 6, -9, 0, 6.01f, 9));
        game.look(-0.2f, 1, 0, -0.2f, 0, 0);
        start(Preset.SNOW.withWind(0, 0), WeatherView.SNOW);

        Picture picture = game.frame();
        assertThat(picture.at(-0.45f, 0, 0)).isZero();
        for (float x : new float[] {-0.24f, -0.16f}) {
            double mean = IntStream.range(-40, 40)
                    .mapToDouble(z -> picture.at(x, 0, z / 100f))
                    .average()
                    .orElseThrow();
            assertThat(mean).as("at %s", x).isBetween(0.1, 0.9);
        }
        assertThat(picture.at(0.02f, 0, 0)).isGreaterThan(0.95f);
    }

    @Test
    void movingTheWindowChangesNoPixel() {
        add(ground());
        add(room(2)).rotate(0, 0.5f, 0);
        add(roof(4, 3));
        game.look(40, 30, 40, 0, 0, 0);
        start(Preset.DOWNPOUR.withWind(7, 5), WeatherView.WETNESS);
        game.look(1.5f, 2.5f, 10.5f, 0, 0, 0);
        weather.awaitShelter();
        game.look(0, 2, 9, 0, 0, 0);
        weather.awaitShelter();
        Picture offCentre = game.frame();
        game.look(40, 30, 40, 0, 0, 0);
        weather.awaitShelter();
        game.look(0, 2, 9, 0, 0, 0);
        weather.awaitShelter();
        assertThat(game.frame().differenceFrom(offCentre)).isLessThanOrEqualTo(4);
    }

    @Test
    void whatTheQuerySaysIsWhatThePictureShows() {
        add(ground());
        add(room(1)).rotate(0, 0.5f, 0).move(-2, 0, -1);
        add(box(0.5f, 1.6f, -2, 3, 1.7f, 0.5f));
        game.look(0, 2, 3, 0, 0.3f, 0);
        start(Preset.CLEAR.withWind(6, 4), WeatherView.WETNESS);
        weather.director()
                .blendTo(
                        Preset.DOWNPOUR.withWind(6, 4),
                        0,
                        Region.around(-150, 0, 100).withFade(120));
        weather.world().advance(9);
        weather.world().clock().setPaused(true);
        weather.awaitShelter();
        Picture picture = game.frame();

        int soft = 0;
        float film = weather.wetnessAt(new Vector3f(0, 0, 2), Vector3f.UNIT_Y);
        assertThat(film).as("a film part of the way to soaked").isBetween(0.1f, 0.9f);
        for (int i = 0; i < Game.WIDTH * Game.HEIGHT; i += 7) {
            CollisionResults hits = hitsAt(i % Game.WIDTH, i / Game.WIDTH);
            if (hits.size() > 0 && hits.getClosestCollision().getDistance() < 5) {
                Vector3f point = hits.getClosestCollision().getContactPoint();
                Vector3f normal = hits.getClosestCollision().getContactNormal();
                float asked = weather.wetnessAt(point, normal);
                DoubleSummaryStatistics around = wetnessAround(point, normal);
                // A query starts 3 cm out, so on a lee wall it is rained on near the top, where the picture goes by the
                // facing.
                boolean nearATop =
                        normal.x + normal.z > 0.5f && Math.min(Math.abs(point.y - 1.7f), 3.01f - point.y) < 0.2f;
                assertThat((double) picture.at(i % Game.WIDTH, i / Game.WIDTH))
                        .as("at %s, facing %s", point, normal)
                        .isBetween(nearATop ? 0 : around.getMin() - 0.02, around.getMax() + 0.02);
                soft += asked > 0.1 * film && asked < 0.9 * film ? 1 : 0;
            }
        }
        assertThat(soft).as("pixels on soft edges").isGreaterThan(30);
    }

    /** At a point of a surface and one texel from it in eight directions. */
    private DoubleSummaryStatistics wetnessAround(Vector3f point, Vector3f normal) {
        Vector3f along =
                normal.cross(new Vector3f(0.3f, 0.5f, 0.7f)).normalize().mult(0.025f);

        return IntStream.rangeClosed(0, 8)
                .mapToObj(i -> i == 8
                        ? Vector3f.ZERO
                        : new Quaternion()
                                .fromAngleAxis(i * FastMath.QUARTER_PI, normal)
                                .mult(along))
                .mapToDouble(step -> weather.wetnessAt(point.add(step), normal))
                .summaryStatistics();
    }

    private CollisionResults hitsAt(int x, int y) {
        Vector3f eye = game.getCamera().getLocation();
        Vector3f through = game.getCamera().getWorldCoordinates(new Vector2f(x + 0.5f, y + 0.5f), 0.99f);
        CollisionResults hits = new CollisionResults();
        game.getRootNode().collideWith(new Ray(eye, through.subtract(eye).normalize()), hits);
        return hits;
    }

    @Test
    void aWorldInCentimetresLooksLikeOneInMetres() {
        Node level = add(new Node());
        level.attachChild(ground());
        level.attachChild(roof(0, 0));
        game.look(0, 2, 6, 0, 0, 0);
        start(Preset.DOWNPOUR.withWind(3, 0), WeatherView.BEAUTY);
        Picture inMetres = game.frame();

        game.getStateManager().detach(weather);
        level.setLocalScale(100);
        game.getCamera().setFrustumPerspective(60, 1.5f, 5, 50_000);
        game.look(0, 200, 600, 0, 0, 0);
        start(
                Preset.DOWNPOUR.withWind(3, 0),
                WeatherView.BEAUTY,
                WeatherSettings.defaults().withUnitsPerMetre(100));
        assertThat(game.frame().differenceFrom(inMetres)).isLessThanOrEqualTo(6);
    }
}
