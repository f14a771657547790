package dev.petrichor.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.petrichor.lwjgl.driver.DebugOutput;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.lwjgl.driver.TestWindows;
import dev.petrichor.weather.Preset;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lwjgl.opengl.GL32C;

/** One hidden window for all tests, and a fresh game in it for each. No test may leave an OpenGL error. */
@Tag("picture")
@ExtendWith(DebugOutput.class)
abstract class PlainTestBase {
    static final Preset STILL_DOWNPOUR = Preset.DOWNPOUR.withWind(0, 0);
    static final int PIXELS = PlainGame.WIDTH * PlainGame.HEIGHT;

    private static long window;

    PlainGame game;

    @BeforeAll
    static void openTheWindow() {
        assumeFalse(TestDriver.CHOSEN.isEs(), "LwjglDevice is for desktop OpenGL");
        if (window == 0) {
            window = TestWindows.open(false, PlainGame.WIDTH, PlainGame.HEIGHT);
        }
    }

    @BeforeEach
    void startTheGame() {
        game = new PlainGame();
    }

    @AfterEach
    void closeTheGame() {
        game.close();
        assertThat(GL32C.glGetError()).isZero();
    }

    /** Ground, a roof over the left of the picture, and a red wall across its back. */
    void buildAYard() {
        game.box(-400, -1, -400, 400, 0, 400);
        game.box(-3.5f, 3, -1.5f, -0.5f, 3.01f, 1.5f);
        game.box(-20, 0, -13, 20, 5, -12, 0.9f, 0.05f, 0.05f);
        game.look(0, 1.5f, 6, 5);
    }

    float green(float[] picture, float x, float y, float z) {
        return picture[4 * game.pixelOf(x, y, z) + 1];
    }

    /** Returns the share of the pixels whose green differs by more than 2 in 255, in the rectangle between two. */
    static double changed(float[] one, float[] other, int lowerLeft, int upperRight) {
        return IntStream.rangeClosed(lowerLeft, upperRight)
                .filter(i -> i % PlainGame.WIDTH >= lowerLeft % PlainGame.WIDTH
                        && i % PlainGame.WIDTH <= upperRight % PlainGame.WIDTH)
                .map(i -> Math.abs(one[4 * i + 1] - other[4 * i + 1]) > 2.5 / 255 ? 1 : 0)
                .average()
                .orElseThrow();
    }

    static double changed(float[] one, float[] other) {
        return changed(one, other, 0, PIXELS - 1);
    }

    static double mean(float[] picture) {
        return IntStream.range(0, PIXELS)
                .mapToDouble(i -> picture[4 * i + 1])
                .average()
                .orElseThrow();
    }

    /** Returns a frame without what {@code draw} adds. */
    float[] surfacesOnly(double seconds) {
        game.update(seconds);
        game.drawBoxes();
        return game.read();
    }

    /** Water mirrors the frame before, so it takes two to show a change in full. */
    float[] steadyFrame() {
        game.draw(0);
        return game.frame(0);
    }
}
