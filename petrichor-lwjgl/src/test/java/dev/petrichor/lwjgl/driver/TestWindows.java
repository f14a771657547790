package dev.petrichor.lwjgl.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GLCapabilities;

/** Hidden windows on the chosen driver, whose debug output is heard. All are used on the tests' thread. */
public final class TestWindows {
    private static final Map<Long, GLCapabilities> FUNCTIONS = new HashMap<>();

    static {
        if (TestDriver.CHOSEN == TestDriver.APPLE) {
            AppleExtensions.hideAllOthers();
        }
    }

    private TestWindows() {}

    /** Call it before an engine makes a context of its own, and {@link #adopt} afterwards. */
    public static void prepare() {
        assertThat(GLFW.glfwInit())
                .as("picture tests need a display, which ./run-tests provides")
                .isTrue();
    }

    /** Opens one with OpenGL ES 3 or a core profile, and makes it current. The hints are pairs of name and value. */
    public static long open(boolean es, int width, int height, int... hints) {
        prepare();
        GLCapabilities functions = es ? desktopFunctions() : null;
        long window = create(es, width, height, hints);
        GL.setCapabilities(es ? EsFunctions.putInto(functions) : GL.createCapabilities());
        adopt(es);
        return window;
    }

    /** Takes on the current context. */
    public static void adopt(boolean es) {
        FUNCTIONS.put(GLFW.glfwGetCurrentContext(), GL.getCapabilities());
        if (es == TestDriver.CHOSEN.isEs()) {
            assertThat(GL11C.glGetString(GL11C.GL_VERSION) + " on " + GL11C.glGetString(GL11C.GL_RENDERER))
                    .matches(TestDriver.CHOSEN.description);
        }
        DebugOutput.listen();
    }

    public static void makeCurrent(long window) {
        GLFW.glfwMakeContextCurrent(window);
        GL.setCapabilities(FUNCTIONS.get(window));
    }

    private static GLCapabilities desktopFunctions() {
        long window = create(false, 1, 1);
        GLCapabilities functions = GL.createCapabilities();
        GLFW.glfwDestroyWindow(window);
        return functions;
    }

    private static long create(boolean es, int width, int height, int... hints) {
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_DEBUG_CONTEXT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        if (!es) {
            GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 2);
            GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
            GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        } else {
            GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_OPENGL_ES_API);
            if (TestDriver.CHOSEN == TestDriver.ANGLE) {
                GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_CREATION_API, GLFW.GLFW_EGL_CONTEXT_API);
            }
        }
        for (int i = 0; i < hints.length; i += 2) {
            GLFW.glfwWindowHint(hints[i], hints[i + 1]);
        }
        long window = GLFW.glfwCreateWindow(width, height, "tests", 0, 0);
        if (window == 0) {
            throw new IllegalStateException("the driver has no " + (es ? "OpenGL ES 3" : "OpenGL 3.2")
                    + " for such a window: GLFW's error 0x" + Integer.toHexString(GLFW.glfwGetError(null)));
        }
        GLFW.glfwMakeContextCurrent(window);
        return window;
    }
}
