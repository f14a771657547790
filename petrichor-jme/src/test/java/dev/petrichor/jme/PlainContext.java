package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.lwjgl.LwjglGL;
import com.jme3.renderer.lwjgl.LwjglGLExt;
import com.jme3.renderer.lwjgl.LwjglGLFboGL3;
import com.jme3.renderer.opengl.GL;
import com.jme3.renderer.opengl.GL2;
import com.jme3.renderer.opengl.GLES_30;
import com.jme3.renderer.opengl.GLFbo;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.system.NanoTimer;
import com.jme3.system.NullContext;
import com.jme3.system.SystemListener;
import dev.petrichor.lwjgl.driver.DebugOutput;
import dev.petrichor.lwjgl.driver.TestWindows;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL41;

/**
 * The engine's own renderer in a window of the tests'. It serves for OpenGL ES 3, and for 3.10, where it does to the game
 * what that version's desktop backend does.
 */
public final class PlainContext extends NullContext implements SteppedContext {
    /** The setting that asks for OpenGL ES. */
    static final String ES = "Es";

    /** Whether it refuses to draw into floats, as a driver without {@code EXT_color_buffer_float} does. */
    boolean refusesFloatTargets;

    private long window;
    private GLRenderer own;
    private WindowBuffer standIn;
    private boolean standsIn = Engine.FROM_3_10;
    private float displayScale = 1;

    @Override
    public void create(boolean waitFor) {
        own = new GLRenderer(settings.getBoolean(ES) ? es() : new LwjglGL(), new LwjglGLExt(), framebuffers());
        openWindow();
        timer = new NanoTimer();
        created.set(true);
        listener.initialize();
        fitToTheWindow();
    }

    private void openWindow() {
        boolean encodes = settings.isGammaCorrection() && !Engine.FROM_3_10;
        int[] hints = {
            GLFW.GLFW_ALPHA_BITS, settings.getAlphaBits(),
            GLFW.GLFW_STENCIL_BITS, settings.getStencilBits(),
            GLFW.GLFW_SAMPLES, settings.getSamples(),
            GLFW.GLFW_SRGB_CAPABLE, encodes ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE
        };
        window = TestWindows.open(settings.getBoolean(ES), settings.getWidth(), settings.getHeight(), hints);
        // On ES the engine asks for some desktop limits as it starts.
        DebugOutput.ignoring(() -> {
            own.initialize();
            own.setMainFrameBufferSrgb(encodes);
            own.setLinearizeSrgbImages(settings.isGammaCorrection());
        });
        GL30.glGetError();
    }

    private void fitToTheWindow() {
        freeStandIn();
        if (standsIn) {
            standIn = new WindowBuffer((Application) listener, settings);
        }
        reshape(settings.getWidth(), settings.getHeight());
    }

    private void freeStandIn() {
        if (standIn != null) {
            standIn.free();
            standIn = null;
        }
    }

    /** Tells the game of a size in pixels. */
    void reshape(int width, int height) {
        if (!Engine.FROM_3_10) {
            listener.reshape(width, height);
            return;
        }
        try {
            SystemListener.class
                    .getMethod("reshape", int.class, int.class, int.class, int.class)
                    .invoke(
                            listener,
                            Math.round(width / displayScale),
                            Math.round(height / displayScale),
                            width,
                            height);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Says whether a buffer stands in for the window, as it does on the desktop from 3.10 on. */
    void setStandsIn(boolean value) {
        standsIn = value && Engine.FROM_3_10;
        fitToTheWindow();
    }

    /** Keeps the window's pixels, and gives the cameras a size of so many times fewer. It needs 3.10. */
    void setDisplayScale(float scale) {
        displayScale = scale;
        reshape(settings.getWidth(), settings.getHeight());
    }

    /** Runs something while the real window is bound, and holds the last frame. */
    void withTheWindowShown(Runnable reading) {
        if (standIn != null) {
            standIn.show();
        }
        reading.run();
        if (standIn != null) {
            standIn.standIn();
        }
    }

    @Override
    public long getWindowHandle() {
        return window;
    }

    @Override
    public void resizeWindow(int width, int height) {
        GLFW.glfwSetWindowSize(window, width, height);
        int[] realWidth = new int[1];
        int[] realHeight = new int[1];
        while (realWidth[0] != width || realHeight[0] != height) {
            GLFW.glfwWaitEventsTimeout(0.01);
            GLFW.glfwGetFramebufferSize(window, realWidth, realHeight);
        }
        // The driver fits its buffers to the window when they are swapped.
        GLFW.glfwSwapBuffers(window);
        if (width != settings.getWidth() || height != settings.getHeight()) {
            settings.setResolution(width, height);
            fitToTheWindow();
        }
    }

    @Override
    public void runLoopOnce() {
        freeStandIn();
        own.cleanup();
        GLFW.glfwDestroyWindow(window);
        openWindow();
        fitToTheWindow();
        listener.update();
    }

    /** The engine takes a binding for ES by its interfaces. */
    private static GL es() {
        LwjglGL desktop = new LwjglGL();
        InvocationHandler calls = (proxy, method, arguments) -> {
            switch (method.getName()) {
                case "glDrawBuffer" -> GL30.glDrawBuffers((int) arguments[0]);
                case "glDepthRange" -> GL41.glDepthRangef((float) (double) arguments[0], (float) (double) arguments[1]);
                case "glPolygonMode" -> {}
                case "glGetInteger" -> {
                    int name = (int) arguments[0];
                    GL30.glGetIntegerv(
                            name == GL30.GL_DRAW_BUFFER ? GL30.GL_DRAW_BUFFER0 : name, (IntBuffer) arguments[1]);
                }
                default -> {
                    Method same = method.getDeclaringClass() == GLES_30.class
                            ? LwjglGL.class.getMethod(method.getName(), method.getParameterTypes())
                            : method;
                    return same.invoke(desktop, arguments);
                }
            }
            return null;
        };
        return (GL) Proxy.newProxyInstance(GL.class.getClassLoader(), new Class<?>[] {GL2.class, GLES_30.class}, calls);
    }

    private GLFbo framebuffers() {
        GLFbo real = new LwjglGLFboGL3();
        if (!settings.getBoolean(ES)) {
            return real;
        }
        InvocationHandler calls = (proxy, method, arguments) ->
                refusesFloatTargets && method.getName().equals("glCheckFramebufferStatusEXT") && drawsIntoFloats()
                        ? (Object) GL30.GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT
                        : method.invoke(real, arguments);
        return (GLFbo) Proxy.newProxyInstance(GL.class.getClassLoader(), new Class<?>[] {GLFbo.class}, calls);
    }

    private static boolean drawsIntoFloats() {
        return ofColour(GL30.GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL30.GL_NONE
                && ofColour(GL30.GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL30.GL_FLOAT;
    }

    private static int ofColour(int property) {
        return GL30.glGetFramebufferAttachmentParameteri(GL30.GL_FRAMEBUFFER, GL30.GL_COLOR_ATTACHMENT0, property);
    }

    @Override
    public Type getType() {
        return Type.OffscreenSurface;
    }

    @Override
    public Renderer getRenderer() {
        return own;
    }
}
