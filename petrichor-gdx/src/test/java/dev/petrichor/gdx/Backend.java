package dev.petrichor.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.lwjgl.driver.TestWindows;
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

    /** Makes a context of the chosen driver current: the application's own, unless that driver is OpenGL ES. */
    static void usual() {
        if (TestDriver.CHOSEN.isEs()) {
            es();
        } else {
            startOnce();
            use(desktop, binding);
        }
    }

    private static void startOnce() {
        if (desktop == 0) {
            TestWindows.prepare();
            desktop = start();
            binding = Gdx.gl30;
            GLFW.glfwMakeContextCurrent(desktop);
            GL.createCapabilities();
            TestWindows.adopt(false);
        }
    }

    /** Makes a real OpenGL ES 3 context current, under the same application. */
    static void es() {
        startOnce();
        es = es != 0 ? es : TestWindows.open(true, WIDTH, HEIGHT);
        use(es, bindingForEs());
    }

    /** The desktop's binding has only the old name of one call. */
    private static GL30 bindingForEs() {
        return (GL30) Proxy.newProxyInstance(GL30.class.getClassLoader(), new Class<?>[] {GL30.class}, (p, m, with) -> {
            if (m.getName().equals("glDepthRangef")) {
                GL41.glDepthRangef((float) with[0], (float) with[1]);
                return null;
            }
            return m.invoke(binding, with);
        });
    }

    /** Makes a context current that shares nothing with any other, and returns its window. */
    static long fresh(int samples) {
        boolean embedded = TestDriver.CHOSEN.isEs();
        long window = TestWindows.open(embedded, WIDTH, HEIGHT, GLFW.GLFW_SAMPLES, samples);
        use(window, embedded ? bindingForEs() : binding);
        return window;
    }

    static void close(long window) {
        usual();
        GLFW.glfwDestroyWindow(window);
    }

    private static void use(long window, GL30 gl) {
        TestWindows.makeCurrent(window);
        Gdx.gl = gl;
        Gdx.gl20 = gl;
        Gdx.gl30 = gl;
        gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, 0);
        gl.glViewport(0, 0, WIDTH, HEIGHT);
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
