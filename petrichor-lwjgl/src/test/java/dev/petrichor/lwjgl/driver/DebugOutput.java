package dev.petrichor.lwjgl.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GLDebugMessageCallback;
import org.lwjgl.system.JNI;

/** Fails a test during which the driver complained. Each message comes with the calls that caused it. */
public final class DebugOutput implements AfterEachCallback {
    private static final Pattern NOT_OURS = Pattern.compile(String.join(
            "|",
            // The engines' own shaders ask for extensions that they can do without. Ours ask for none.
            "warning: extension `\\w+' unsupported",
            // These are jMonkeyEngine's too. The hook reads the colour in a function above the one that writes it.
            "`(directDiffuse|directSpecular|alphaBlend_\\d|outFragColor)' used uninitialized",
            // ANGLE tells how it maps any program onto Vulkan,
            "used for warm up differs|Dropped texture update|Repeated Clear|emulating with",
            // and that the tests read pixels, and draw frames that they never show.
            "stall due to ReadPixels|Clear effectively discarding"));

    private static final Set<String> MESSAGES = new CopyOnWriteArraySet<>();
    private static final GLDebugMessageCallback CALLBACK =
            GLDebugMessageCallback.create((source, type, id, severity, length, text, user) -> {
                String message = GLDebugMessageCallback.getMessage(length, text).strip();
                if (isComplaint(type, severity, message)) {
                    MESSAGES.add(message + "\n    at " + callers());
                }
            });

    /** Listens to the current context, if it has debug output. A real Mac has none. */
    static void listen() {
        if (!GLFW.glfwExtensionSupported("GL_KHR_debug")) {
            assertThat(TestDriver.CHOSEN).as("a driver with no debug output").isEqualTo(TestDriver.DESKTOP);
            return;
        }
        // By address, since LWJGL may have been told that there is no such extension.
        String suffix = GL11C.glGetString(GL11C.GL_VERSION).startsWith("OpenGL ES") ? "KHR" : "";
        JNI.callPPV(CALLBACK.address(), 0L, GLFW.glfwGetProcAddress("glDebugMessageCallback" + suffix));
        int any = GL11C.GL_DONT_CARE;
        JNI.callPV(any, any, any, 0, 0L, true, GLFW.glfwGetProcAddress("glDebugMessageControl" + suffix));
        GL11C.glEnable(GL43C.GL_DEBUG_OUTPUT);
        GL11C.glEnable(GL43C.GL_DEBUG_OUTPUT_SYNCHRONOUS);
    }

    private static boolean isComplaint(int type, int severity, String message) {
        // Drivers notify of each shader's size and each buffer's place.
        if (severity == GL43C.GL_DEBUG_SEVERITY_NOTIFICATION
                || NOT_OURS.matcher(message).find()) {
            return false;
        }
        // Advice varies with the machine's driver, and with what its cache of shaders holds.
        boolean advice = type == GL43C.GL_DEBUG_TYPE_PERFORMANCE || type == GL43C.GL_DEBUG_TYPE_OTHER;
        return !advice || TestDriver.CHOSEN != TestDriver.DESKTOP;
    }

    private static String callers() {
        return StackWalker.getInstance()
                .walk(frames -> frames.filter(
                                frame -> !frame.getClassName().matches("(org\\.lwjgl|jdk|java).*|.*\\.DebugOutput"))
                        .limit(10)
                        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                        .collect(Collectors.joining(" < ")));
    }

    /** Returns the messages so far, which then fail no test. */
    public static List<String> take() {
        List<String> taken = new ArrayList<>(MESSAGES);
        MESSAGES.removeAll(taken);
        return taken;
    }

    /** Lets pass the messages of some calls, and no others. */
    public static void ignoring(Runnable calls) {
        List<String> before = take();
        calls.run();
        take();
        MESSAGES.addAll(before);
    }

    @Override
    public void afterEach(ExtensionContext test) {
        assertThat(take()).as("the driver's debug output").isEmpty();
    }
}
