package dev.petrichor.jme;

import com.jme3.system.AppSettings;
import com.jme3.system.lwjgl.LwjglOffscreenBuffer;
import dev.petrichor.lwjgl.driver.TestWindows;
import org.lwjgl.glfw.GLFW;

/** The engine's own desktop context, up to 3.9. */
public final class EngineContext extends LwjglOffscreenBuffer implements SteppedContext {
    @Override
    public void create(boolean waitFor) {
        TestWindows.prepare();
        settings.setRenderer(AppSettings.LWJGL_OPENGL32);
        settings.putBoolean("RendererDebug", true);
        initInThread();
    }

    @Override
    protected void initContextFirstTime() {
        super.initContextFirstTime();
        TestWindows.adopt(false);
    }

    @Override
    protected void reinitContext() {
        super.reinitContext();
        TestWindows.adopt(false);
    }

    @Override
    public void resizeWindow(int width, int height) {
        GLFW.glfwSetWindowSize(getWindowHandle(), width, height);
        while (settings.getWidth() != width || settings.getHeight() != height) {
            GLFW.glfwWaitEventsTimeout(0.1);
        }
        // The driver fits its buffers to the window when they are swapped.
        GLFW.glfwSwapBuffers(getWindowHandle());
    }

    @Override
    public void runLoopOnce() {
        runLoop();
    }
}
