package dev.petrichor.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.weather.Preset;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The camera looks along -Z at a far wall of stripes, which any drop bends. */
class LensDropsTest extends PlainTestBase {
    private static final ArtDirection NO_RAIN = ArtDirection.STANDARD.with(ArtControl.DROP_DENSITY, 0);
    private static final Preset IN_THE_FACE = Preset.DOWNPOUR.withWind(0, 10);

    @BeforeEach
    void faceAWall() {
        game.box(-400, -300, -301, 400, 300, -300);
        game.shade("result = vec4(0.0, step(0.5, fract((point.x + point.y) / 160.0)), 0.0, 1.0);");
        game.look(0, 1.5f, 0, 0);
        game.world.director().settle(IN_THE_FACE);
        game.weather.setArtDirection(NO_RAIN.with(ArtControl.LENS_DROPS, 1));
        game.weather.setEnabled(SurfaceEffect.DRIPS, false);
        game.weather.setEnabled(SurfaceEffect.RIPPLES, false);
    }

    /** Returns the share of the picture that drops change after some seconds. */
    private double wetAfter(double seconds) {
        for (int i = 0; i < 10 * seconds; i++) {
            game.update(0.1);
        }
        return changed(game.frame(0), surfacesOnly(0));
    }

    @Test
    void thereAreNoneUnlessTheyAreAskedFor() {
        game.weather.setArtDirection(NO_RAIN);
        assertThat(wetAfter(2)).isZero();
        game.weather.setArtDirection(NO_RAIN.with(ArtControl.LENS_DROPS, 1));
        assertThat(wetAfter(2)).isBetween(0.01, 0.15);
        game.weather.setArtDirection(NO_RAIN);
        assertThat(wetAfter(0)).isZero();
    }

    @Test
    void theyShowTheSceneFromElsewhereAndAddNoColourOfTheirOwn() {
        wetAfter(2);
        float[] dry = surfacesOnly(0);
        float[] wet = game.frame(0);
        int greenOnBlack = 0;
        for (int i = 0; i < PIXELS; i++) {
            greenOnBlack += dry[4 * i + 1] == 0 && wet[4 * i + 1] > 0.5 ? 1 : 0;
            assertThat(wet[4 * i] + wet[4 * i + 2]).isZero();
        }
        assertThat(greenOnBlack).isGreaterThan(50);
    }

    @Test
    void noneLandFacingAwayFromTheRainOrInSnow() {
        game.world.director().settle(Preset.DOWNPOUR.withWind(0, -10));
        assertThat(wetAfter(3)).as("with the wind behind").isZero();
        game.world.director().settle(STILL_DOWNPOUR);
        assertThat(wetAfter(3)).as("level, in rain that falls straight").isZero();
        game.world.director().settle(Preset.BLIZZARD.withWind(0, 10));
        assertThat(wetAfter(3)).as("in snow").isZero();
    }

    @Test
    void inStillRainTheyLandOnACameraThatLooksUp() {
        game.world.director().settle(STILL_DOWNPOUR);
        game.look(0, 1.5f, 0, 30);
        assertThat(wetAfter(3)).isZero();
        game.look(0, 1.5f, 0, -30);
        assertThat(wetAfter(3)).isGreaterThan(0.003);
    }

    @Test
    void inStillRainTheyLandOnACameraThatMovesForwardAndNotBack() {
        game.world.director().settle(STILL_DOWNPOUR);
        for (int frame = 0; frame < 20; frame++) {
            game.look(0, 1.5f, frame, 0);
            game.update(0.1);
        }
        assertThat(wetAfter(0)).isZero();
        for (int frame = 20; frame > 0; frame--) {
            game.look(0, 1.5f, frame, 0);
            game.update(0.1);
        }
        assertThat(wetAfter(0)).isGreaterThan(0.01);
    }

    @Test
    void noneLandUnderARoof() {
        game.box(-20, 3, -20, 20, 3.1f, 20);
        assertThat(wetAfter(3)).isZero();
    }

    @Test
    void outOfTheRainTheyRunDownAndDryOff() {
        game.shade("result = vec4(0.5);");
        game.weather.setArtDirection(NO_RAIN.with(ArtControl.LENS_DROPS, 1.5));
        wetAfter(0.1);
        game.world.director().blendTo(Preset.CLEAR, 0);
        wetAfter(0.5);
        float[] before = game.frame(0);
        float[] after = game.frame(0.1);
        assertThat(newlyWetBeside(before, after, 2)).isGreaterThan(10 + 3 * newlyWetBeside(before, after, -2));
        assertThat(wetAfter(4.5)).isZero();
    }

    /** Counts the pixels of an even grey that have become wet, and had a wet one some rows above them. */
    private static long newlyWetBeside(float[] before, float[] after, int rows) {
        return IntStream.range(2 * PlainGame.WIDTH, PIXELS - 2 * PlainGame.WIDTH)
                .filter(i -> isWet(after, i) && !isWet(before, i) && isWet(before, i + rows * PlainGame.WIDTH))
                .filter(i -> !isWet(before, i - rows * PlainGame.WIDTH))
                .count();
    }

    private static boolean isWet(float[] picture, int pixel) {
        return picture[4 * pixel + 1] > 0.52f;
    }

    @Test
    void aViewportAwayFromTheCornerShowsTheSame() {
        assertThat(wetAfter(2)).isGreaterThan(0.01);
        float[] inTheCorner = game.frame(0);
        game.viewport[0] = 200;
        game.viewport[1] = 100;
        assertThat(changed(game.frame(0), inTheCorner)).isLessThan(0.002);
    }

    @Test
    void aFrameWithDropsAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long fewest = Long.MAX_VALUE;
        for (int frame = 0; frame < 100 && fewest > 0; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.draw(1 / 60.0);
            fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(fewest).isZero();
        assertThat(wetAfter(0)).isGreaterThan(0.01);
    }
}
