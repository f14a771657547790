package dev.petrichor.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ground is black and the rain is not drawn, so all light in a picture is spray. */
class SprayTest extends PlainTestBase {
    private static final ArtDirection NO_RAIN = ArtDirection.STANDARD.with(ArtControl.DROP_DENSITY, 0);
    private static final float[] WHITE = {1, 1, 1};
    private static final float STEP = 1 / 30f;

    @BeforeEach
    void wetABlackRoad() {
        game.box(-400, -1, -400, 400, 0, 400);
        game.shade("result = vec4(0.0, 0.0, 0.0, 1.0);");
        game.look(0, 1.5f, 14, 0);
        game.world.director().settle(STILL_DOWNPOUR);
        game.weather.setArtDirection(NO_RAIN);
        game.weather.setEnabled(SurfaceEffect.DRIPS, false);
        game.weather.setEnabled(SurfaceEffect.RIPPLES, false);
        game.weather.setSkyColors(WHITE, WHITE);
        game.draw(0);
    }

    /** Rolls a wheel from the left for a second, as far as x = 6. */
    private float[] drive(float speed, float step) {
        for (int frames = Math.round(1 / step); frames >= 0; frames--) {
            game.weather.disturb(6 - speed * step * frames, 0, 0, 0.15f, 0.1f);
            game.update(step);
        }
        return game.frame(0);
    }

    private float[] after(float seconds) {
        for (int i = 0; i < Math.round(seconds / STEP); i++) {
            game.update(STEP);
        }
        return game.frame(0);
    }

    private double lit(float[] picture, float left, float bottom, float right, float top) {
        return changed(picture, new float[picture.length], game.pixelOf(left, bottom, 0), game.pixelOf(right, top, 0));
    }

    private static double middleColumn(float[] picture) {
        double sum = 0;
        for (int i = 0; i < PIXELS; i++) {
            sum += (double) picture[4 * i + 1] * (i % PlainGame.WIDTH);
        }
        return sum / (PIXELS * mean(picture));
    }

    @Test
    void aFastWheelTrailsAMistThatRisesHangsAndClears() {
        float[] picture = drive(30, STEP);
        assertThat(lit(picture, -6, 0.3f, 4, 0.7f)).as("behind it").isGreaterThan(0.9);
        assertThat(lit(picture, 7.5f, 0, 11, 3)).as("ahead").isZero();
        assertThat(lit(picture, -8, 1.3f, -4, 1.6f)).isGreaterThan(0.5 + lit(picture, 5, 1.3f, 7, 1.6f));
        assertThat(mean(after(0.5f))).isGreaterThan(0.1 * mean(picture));
        assertThat(mean(after(1.1f))).isZero();
    }

    @Test
    void sprayGrowsWithSpeedAndAParkedWheelHasNone() {
        assertThat(mean(drive(0, STEP))).isZero();
        double slow = mean(drive(5, STEP));
        assertThat(slow).isPositive();
        assertThat(mean(drive(30, STEP))).isGreaterThan(10 * slow);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 144})
    void itIsAlikeAtAnyFrameRate(int framesPerSecond) {
        double usual = mean(drive(30, STEP));
        after(2);
        assertThat(mean(drive(30, 1f / framesPerSecond)) / usual).isBetween(0.7, 1.3);
    }

    @Test
    void aRearWheelThatLandsWhereTheFrontOneWasStillHasItsSpeed() {
        double oneWheel = mean(drive(30, STEP));
        after(2);
        for (int frames = 15; frames >= 0; frames--) {
            game.weather.disturb(6 - 2 * frames, 0, 0, 0.15f, 0.1f);
            game.weather.disturb(4 - 2 * frames, 0, 0, 0.15f, 0.1f);
            game.update(2 * STEP);
        }
        assertThat(mean(game.frame(0)) / oneWheel).isBetween(1.4, 2.3);
    }

    @Test
    void aTeleportThrowsNothing() {
        for (int frame = 0; frame < 10; frame++) {
            game.weather.disturb(frame < 5 ? -1 : 1, 0, 0, 0.15f, 0.1f);
            assertThat(mean(game.frame(STEP))).isZero();
        }
    }

    @Test
    void mistDriftsWithTheWind() {
        double[] columns = new double[2];
        for (int side = 0; side < 2; side++) {
            game.world.director().settle(Preset.DOWNPOUR.withWind(side == 0 ? -10 : 10, 0));
            for (int frame = 0; frame < 30; frame++) {
                game.weather.disturb(0, 0, 10 - frame, 0.15f, 0.1f);
                game.update(STEP);
            }
            columns[side] = middleColumn(after(0.4f)) - PlainGame.WIDTH / 2.0;
            after(2);
        }
        assertThat(columns[0]).isLessThan(-8);
        assertThat(columns[1]).isGreaterThan(8);
    }

    @Test
    void atNightMistShinesOnlyNearALamp() {
        game.weather.setSkyColors(new float[3], new float[3]);
        assertThat(mean(drive(30, STEP))).isZero();
        game.weather.addLamp(2, 2, 0, 4, 8, 8, 8);
        float[] picture = game.frame(0);
        assertThat(lit(picture, 1, 0.3f, 3, 0.7f)).isGreaterThan(0.9);
        assertThat(lit(picture, -11, 0, -7, 3)).isZero();
    }

    @Test
    void thereIsNoneOnDryGroundInFrostOrWhenItIsSwitchedOff() {
        game.weather.setArtDirection(NO_RAIN.with(ArtControl.SPRAY, 0));
        assertThat(mean(drive(30, STEP))).as("off").isZero();
        game.weather.setArtDirection(NO_RAIN);

        game.world.director().blendTo(Preset.SNOW, 0);
        game.update(5);
        assertThat(game.world.wetnessAt(0, 0, 0, 0, 1, 0)).isGreaterThan(0.5f);
        assertThat(mean(drive(30, STEP))).as("frost").isZero();

        game.world.director().settle(Preset.CLEAR);
        assertThat(mean(drive(30, STEP))).as("dry").isZero();
    }

    @Test
    void thereIsNoneUnderARoofAndNoneDriftsIn() {
        game.box(0, 3, -5, 40, 3.1f, 5);
        game.weather.catchUp();
        float[] picture = drive(30, STEP);
        assertThat(lit(picture, -8, 0.3f, -2, 0.7f)).isGreaterThan(0.9);
        assertThat(lit(picture, 1, 0, 11, 2.5f)).isZero();

        after(2);
        game.look(10, 0.6f, 2, 10);
        game.weather.disturb(10, 0, 0, 0.1f, 1);
        assertThat(mean(after(0.15f))).isZero();
    }

    @Test
    void aStepThrowsASmallCrownThatFallsBack() {
        game.look(0, 0.5f, 1.5f, 10);
        game.weather.disturb(0, 0, 0, 0.1f, 0.5f);
        float[] picture = after(0.15f);
        assertThat(lit(picture, -0.35f, 0.02f, -0.05f, 0.3f)).isGreaterThan(0.02);
        assertThat(lit(picture, 0.05f, 0.02f, 0.35f, 0.3f)).isGreaterThan(0.02);
        assertThat(lit(picture, -1, 0.5f, 1, 0.9f)).isZero();
        assertThat(mean(after(0.5f))).isZero();
    }

    @Test
    void aCallWithNoHeightSplashesOnTheGroundAtThatPlace() {
        game.box(-2, 0, -2, 2, 3, 2);
        game.look(0, 3.5f, 1.5f, 10);
        game.weather.catchUp();
        game.draw(0);
        game.weather.disturb(0, 0, 0.1f, 0.5f);
        assertThat(lit(after(0.15f), -0.35f, 3.02f, 0.35f, 3.3f)).isGreaterThan(0.02);
    }

    @Test
    void aGameInCentimetresShowsTheSame() {
        double inMetres = mean(drive(30, STEP));
        game.close();
        game = new PlainGame(100);
        wetABlackRoad();
        for (int frames = 30; frames >= 0; frames--) {
            game.weather.disturb(600 - 100 * frames, 0, 0, 15, 0.1f);
            game.update(STEP);
        }
        assertThat(mean(game.frame(0)) / inMetres).isCloseTo(1, within(0.05));
    }

    @Test
    void denseTrafficStillHasSprayBehindItsLastWheelAndAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long fewest = Long.MAX_VALUE;
        for (int frames = 90; frames >= 0; frames--) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int lane = 39; lane >= 0; lane--) {
                // All but the last are behind the camera.
                game.weather.disturb(6 - frames, 0, lane == 0 ? 0 : 20 + lane, 0.15f, 0.1f);
            }
            game.update(STEP);
            fewest = frames < 30 ? Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before) : fewest;
        }
        assertThat(fewest).isZero();
        assertThat(lit(game.frame(0), -6, 0.3f, 0, 0.7f)).isGreaterThan(0.7);
    }
}
