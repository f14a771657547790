package dev.petrichor.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import java.lang.reflect.Proxy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL41;

/** One LWJGL 3 application for all tests. It hands its context to their thread, and they draw its frames. */
final class Backend {
    static final int WIDTH = Integer.getInteger("petrichor.width", 240);
    static final int HEIGHT = Integer.getInteger("petrichor.height", 160);

    private static long desktop;
    private static long es;
    private static GL30 binding;

    private Backend() {}

    /** Makes the desktop's context current. */
    static void desktop() {
        if (desktop == 0) {
            desktop = start();
            binding = Gdx.gl30;
            GLFW.glfwMakeContextCurrent(desktop);
            // Mesa's functions have the same addresses in every context.
            GL.createCapabilities();
        }
        use(desktop, binding);
    }

    /** Makes a real OpenGL ES 3 context current, under the same application. */
    static void es() {
        desktop();
        es = es != 0 ? es : newWindow(true, 0);
        // The desktop's binding has only the old name of this call.
        use(es, (GL30) Proxy.newProxyInstance(
                GL30.class.getClassLoader(), new Class<?>[] {GL30.class}, (p, m, with) -> {
                    if (m.getName().equals("glDepthRangef")) {
                        GL41.glDepthRangef((float) with[0], (float) with[1]);
                        return null;
                    }
                    return m.invoke(binding, with);
                }));
    }

    /** Makes a context current that shares nothing with any other, and returns its window. */
    static long fresh(int samples) {
        long window = newWindow(false, samples);
        use(window, binding);
        return window;
    }

    static void close(long window) {
        desktop();
        GLFW.glfwDestroyWindow(window);
    }

    private static void use(long window, GL30 gl) {
        GLFW.glfwMakeContextCurrent(window);
        Gdx.gl = gl;
        Gdx.gl20 = gl;
        Gdx.gl30 = gl;
        gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, 0);
        gl.glViewport(0, 0, WIDTH, HEIGHT);
    }

    private static long newWindow(boolean embedded, int samples) {
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, embedded ? GLFW.GLFW_OPENGL_ES_API : GLFW.GLFW_OPENGL_API);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, embedded ? 0 : 2);
        GLFW.glfwWindowHint(GLFW.GLFW_SAMPLES, samples);
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        long window = GLFW.glfwCreateWindow(WIDTH, HEIGHT, "test", 0, 0);
        if (window == 0) {
            throw new IllegalStateException("the driver has no such context");
        }
        return window;
    }

    private static long start() {
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 2);
        config.setWindowedMode(WIDTH, HEIGHT);
        config.setInitialVisible(false);
        config.disableAudio(true);
        CompletableFuture<Long> window = new CompletableFuture<>();
        ApplicationAdapter parked = new ApplicationAdapter() {
            @Override
            public void create() {
                long current = GLFW.glfwGetCurrentContext();
                GLFW.glfwMakeContextCurrent(0);
                window.complete(current);
                while (true) {
                    LockSupport.park();
                }
            }
        };
        Thread thread = new Thread(() -> new Lwjgl3Application(parked, config), "libGDX");
        thread.setUncaughtExceptionHandler((dead, cause) -> window.completeExceptionally(cause));
        thread.setDaemon(true);
        thread.start();
        return window.join();
    }
}
