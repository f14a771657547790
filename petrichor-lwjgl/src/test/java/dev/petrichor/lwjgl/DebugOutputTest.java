package dev.petrichor.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.petrichor.lwjgl.driver.DebugOutput;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.lwjgl.driver.TestWindows;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;

/** Silence from the chosen driver means something. */
@Tag("picture")
@Tag("short-apple")
@Tag("short-zink")
@Tag("short-angle")
class DebugOutputTest {
    private long before;
    private long window;

    @BeforeEach
    void openAWindow() {
        TestWindows.prepare();
        before = GLFW.glfwGetCurrentContext();
        window = TestWindows.open(TestDriver.CHOSEN.isEs(), 1, 1);
    }

    @AfterEach
    void closeIt() {
        GLFW.glfwDestroyWindow(window);
        TestWindows.makeCurrent(before);
    }

    @Test
    void anErrorFailsTheTestEvenIfItsFlagIsCleared() {
        assumeTrue(GLFW.glfwExtensionSupported("GL_KHR_debug"));
        GL11C.glViewport(0, 0, -1, -1);
        GL11C.glGetError();

        assertThatThrownBy(() -> new DebugOutput().afterEach(null)).hasMessageContaining("DebugOutputTest.java");
    }

    @Test
    void whatAMacLacksCannotBeCalled() {
        assumeTrue(TestDriver.CHOSEN == TestDriver.APPLE);

        assertThat(GL.getCapabilities().GL_ARB_draw_instanced).isFalse();
        assertThat(GL.getCapabilities().glCopyImageSubData).isZero();
        assertThat(GL.getCapabilities().glTexStorage2D).isNotZero();
    }
}
