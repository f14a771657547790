package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Glowing things on a black floor, where all that shows of the floor is what it mirrors. */
class ReflectionsTest extends EngineTestBase {
    private Geometry floor;

    @BeforeEach
    void layAPolishedFloor() {
        game.switchLightsOff();
        floor = add(ground());
        floor.getMaterial().setFloat("Roughness", 0.05f);
        game.getCamera().setFrustumPerspective(50, 1.5f, 0.1f, 200);
        game.look(0, 1.5f, 6, 0, 1.5f, 0);
    }

    /** The shelter map knows nothing of it, as of a character. */
    private Geometry glowing(Geometry geometry) {
        geometry.setUserData(WeatherState.SHELTERS, false);
        geometry.setUserData(SurfaceSetting.WET_RESPONSE.key(), 0f);
        return painted(geometry, 1);
    }

    private void wet(Quality quality) {
        start(STILL_DOWNPOUR, WeatherView.BEAUTY, WeatherSettings.defaults().withQuality(quality));
        weather.world().clock().setPaused(true);
        weather.director().blendTo(STILL_CLEAR, 0);
        switchOff(SurfaceEffect.DRIPS, SurfaceEffect.BEADS, SurfaceEffect.PUDDLES);
    }

    @ParameterizedTest
    @EnumSource
    void aWalkerIsMirroredFromHisFeetAndNotAsIfHeWereOnTheWallBehind(Quality quality) {
        add(box(-20, 0, -9, 20, 8, -8));
        glowing(box(-0.3f, 0, -0.2f, 0.3f, 0.8f, 0));
        wet(quality);

        Picture picture = steadyFrame();
        assertThat(picture.at(0, -0.1f, 0)).as("his feet").isGreaterThan(0.1f);
        assertThat(picture.at(0, -0.7f, 0)).as("his head").isGreaterThan(0.1f);
        assertThat(picture.at(0, -0.95f, 0)).as("beyond his head").isLessThan(0.02f);
        assertThat(picture.at(0.5f, -0.4f, 0)).as("beside him").isLessThan(0.02f);
    }

    @Test
    void anOutstretchedArmIsNotMirroredInTheGroundBeyondIt() {
        glowing(box(-2, 0.9f, -0.1f, 2, 1.1f, 0));
        wet(Quality.MEDIUM);

        Picture picture = steadyFrame();
        assertThat(picture.litBetween(-1, 0, -2, 1, 0, -7)).isZero();
        assertThat(picture.litBetween(-1, -0.9f, 0, 1, -1.1f, 0)).isGreaterThan(0.8);
    }

    @Test
    void aParallelCameraSeesReflectionsToo() {
        glowing(box(-1, 0, -0.2f, 1, 2, 0));
        frameMetres(8);
        game.look(0, 10, 30, 0, 0, 0);
        wet(Quality.MEDIUM);

        Picture picture = steadyFrame();
        assertThat(picture.at(0, -1.7f, 0)).isGreaterThan(0.1f);
        assertThat(picture.at(0, -2.4f, 0)).isLessThan(0.02f);
    }

    @Test
    void aChasedCarKeepsItsReflectionUnderIt() {
        Geometry car = glowing(box(-1, 0, -4, 1, 0.8f, 0));
        wet(Quality.MEDIUM);
        Picture parked = steadyFrame();
        for (int frame = 1; frame <= 3; frame++) {
            float z = -40 * frame * Game.FRAME_SECONDS;
            car.setLocalTranslation(0, 0, z);
            game.look(0, 1.5f, z + 6, 0, 1.5f, z);
            game.update();
        }
        car.move(0, 0, -0.67f);
        game.look(0, 1.5f, 3.33f, 0, 1.5f, -3);

        assertThat(parked.at(0, -0.1f, 0)).isGreaterThan(0.1f);
        assertThat(game.frame().shareLike(parked, 12)).isGreaterThan(0.995);
    }

    @Test
    void aReflectionStaysUnderItsPostWhileTheCameraTurnsAndSidesteps() {
        glowing(box(-0.2f, 0, -0.2f, 0.2f, 1, 0));
        wet(Quality.MEDIUM);
        steadyFrame();
        game.look(0.5f, 1.5f, 6, 1.5f, 1.5f, 0);

        Picture picture = game.frame();
        assertThat(picture.at(0, -0.5f, 0)).isGreaterThan(0.1f);
        assertThat(picture.at(1.5f, -0.5f, 0)).isLessThan(0.02f);
    }

    @Test
    void aFilmOnRoughGroundStretchesAReflectionThatPolishKeepsSharp() {
        add(box(-20, 0, -3, 20, 8, -2.01f));
        glowing(box(-1, 1, -2.2f, 1, 1.3f, -2));
        wet(Quality.MEDIUM);
        long sharp = mirroringRows();
        floor.getMaterial().setFloat("Roughness", 0.6f);

        assertThat(sharp).isPositive();
        assertThat(mirroringRows()).isGreaterThan(2 * sharp);
    }

    private long mirroringRows() {
        Picture picture = steadyFrame();
        return IntStream.range(0, Game.HEIGHT / 2 - 15)
                .filter(y -> picture.at(Game.WIDTH / 2, y) > 0.006f)
                .count();
    }

    @Test
    void whatLeavesTheScreenFadesToTheSkyWithNoEdge() {
        add(box(-20, 0, -1, 20, 8, 0));
        game.look(0, 1.5f, 6, 0, 0, 2);
        wet(Quality.MEDIUM);
        weather.setSkyColors(ColorRGBA.White.mult(4), ColorRGBA.White.mult(4));

        Picture picture = steadyFrame();
        int foot = (int) picture.camera().getScreenCoordinates(Vector3f.ZERO).y;
        float[] column = new float[foot - 3];
        for (int y = 0; y < column.length; y++) {
            column[y] = picture.at(Game.WIDTH / 2, y);
        }
        float brightest = (float) IntStream.range(0, column.length)
                .mapToDouble(y -> column[y])
                .max()
                .orElseThrow();
        assertThat(brightest).as("the sky").isGreaterThan(0.03f).isGreaterThan(2 * column[column.length - 1]);
        for (int y = 1; y < column.length; y++) {
            assertThat(Math.abs(column[y] - column[y - 1])).isLessThan(0.35f * brightest);
        }
    }
}
