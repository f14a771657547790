package dev.petrichor.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.weather.Preset;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL32C;

/** One hidden window for all tests, and a fresh game in it for each. No test may leave an OpenGL error. */
abstract class PlainTestBase {
    static final Preset STILL_DOWNPOUR = Preset.DOWNPOUR.withWind(0, 0);
    static final int PIXELS = PlainGame.WIDTH * PlainGame.HEIGHT;

    private static long window;

    PlainGame game;

    @BeforeAll
    static void openTheWindow() {
        if (window == 0) {
            assertThat(GLFW.glfwInit())
                    .as("picture tests need a display, which ./run-tests provides")
                    .isTrue();
            GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
            GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
            GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 2);
            GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
            GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
            window = GLFW.glfwCreateWindow(PlainGame.WIDTH, PlainGame.HEIGHT, "tests", 0, 0);
            GLFW.glfwMakeContextCurrent(window);
            GL.createCapabilities();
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
