package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreaksTest extends WaterTestBase {
    @ParameterizedTest
    @CsvSource({"0, 90", "22, 90", "45, 90", "100, 90", "180, 90", "250, 90", "315, 90", "0, 20", "130, 20", "200, 20"})
    void waterRunsDownAWallFacingAnyWayAndDownASlope(float bearing, float pitch) {
        Quaternion facing = new Quaternion().fromAngleAxis(bearing * FastMath.DEG_TO_RAD, Vector3f.UNIT_Y);
        Quaternion turn = facing.mult(new Quaternion().fromAngleAxis(pitch * FastMath.DEG_TO_RAD, Vector3f.UNIT_X));
        add(showingTilt(box(-3, -0.01f, -3, 3, 0, 3), 0)).setLocalRotation(turn);
        Vector3f eye = turn.mult(Vector3f.UNIT_Y);
        frameMetres(0.7f);
        game.look(eye.x, eye.y, eye.z, 0, 0, 0);
        Vector3f wind = facing.mult(new Vector3f(0, 0, -8));
        freeze(Preset.DOWNPOUR.withWind(wind.x, wind.z), WeatherView.BEAUTY);
        hideParticles();
        switchOff(SurfaceEffect.BEADS);

        // What changes from frame to frame is what runs. The best match between two such changes is its motion.
        double[] first = values(game.frame());
        double[] second = values(after(0.04));
        double[] third = values(after(0.04));
        double[] early = IntStream.range(0, PIXELS)
                .mapToDouble(i -> second[i] - first[i])
                .toArray();
        double[] late = IntStream.range(0, PIXELS)
                .mapToDouble(i -> third[i] - second[i])
                .toArray();
        int[] best = {0, 0};
        double most = 0;
        for (int up = -10; up <= 10; up++) {
            for (int right = -4; right <= 4; right++) {
                double likeness = likeness(early, late, right, up);
                best = likeness > most ? new int[] {right, up} : best;
                most = Math.max(most, likeness);
            }
        }
        assertThat(most).isGreaterThan(0.15);
        assertThat(best[1]).as("pixels up").isNegative();
        assertThat(Math.abs(best[0])).as("pixels aside").isLessThanOrEqualTo(-best[1] / 2);

        switchOff(SurfaceEffect.STREAKS);
        assertThat(after(0.04).differenceFrom(after(0.04))).isZero();
    }

    @Test
    void aGlassRoofShowsItsWaterFromBelowAndAnOpaqueOneDoesNot() {
        Geometry roof = add(roof(0, 0));
        game.look(0, 1, 0, 0, 3, 0);
        freeze(STILL_DOWNPOUR, WeatherView.WETNESS);
        assertThat(game.frame().at(0, 3, 0)).isZero();
        glass(roof);
        assertThat(game.frame().at(0, 3, 0)).isEqualTo(1);
    }

    @Test
    void eavesDripAfterTheRainAndThenStop() {
        add(ground());
        // A roof that slopes down toward the east, where its edge is at x = 1.9.
        add(box(-2, -0.02f, -2, 2, 0, 2)).rotate(0, 0, -0.3f).move(0, 3.2f, 0);
        frameMetres(4);
        game.look(0, 2, 8, 0, 2, 0);
        freeze(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        weather.director().blendTo(STILL_CLEAR, 0);
        Picture drips = after(20);
        for (int i = 0; i < 8; i++) {
            drips = drips.brightest(after(0.25));
        }
        assertThat(drips.litBetween(1.75f, 0.3f, 0, 2.05f, 2.4f, 0)).isGreaterThan(0.03);
        assertThat(drips.litBetween(-2.9f, 0.1f, 0, 1.6f, 3.9f, 0))
                .as("the ridge and the verges")
                .isZero();

        Geometry van = add(box(1, 1.5f, -3, 3, 1.51f, 3));
        game.update();
        weather.shelters().addMoving(van);
        weather.awaitShelter();
        Picture caught = after(0.25);
        for (int i = 0; i < 8; i++) {
            caught = caught.brightest(after(0.25));
        }
        assertThat(caught.litBetween(1.75f, 1.7f, 0, 2.05f, 2.4f, 0))
                .as("over a moving shelter")
                .isGreaterThan(0.03);
        assertThat(caught.litBetween(1.75f, 0.1f, 0, 2.05f, 1.3f, 0))
                .as("under it")
                .isZero();

        weather.surfaces().setEnabled(SurfaceEffect.DRIPS, false);
        assertThat(game.frame().brightest()).isZero();
        weather.surfaces().setEnabled(SurfaceEffect.DRIPS, true);
        assertThat(after(300).brightest()).isZero();
    }
}
