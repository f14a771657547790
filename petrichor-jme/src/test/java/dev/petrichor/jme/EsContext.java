package dev.petrichor.jme;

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
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL41;

/** A real OpenGL ES 3 context under the engine's own renderer, as on Android. It is made on the calling thread. */
public final class EsContext extends NullContext {
    /** Whether it refuses to draw into floats, as a driver without {@code EXT_color_buffer_float} does. */
    boolean refusesFloatTargets;

    long window;

    private GLRenderer es;

    @Override
    public void create(boolean waitFor) {
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_OPENGL_ES_API);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_ALPHA_BITS, settings.getAlphaBits());
        GLFW.glfwWindowHint(GLFW.GLFW_SAMPLES, settings.getSamples());
        window = GLFW.glfwCreateWindow(settings.getWidth(), settings.getHeight(), "ES", 0, 0);
        if (window == 0) {
            throw new IllegalStateException("the driver has no OpenGL ES 3");
        }
        GLFW.glfwMakeContextCurrent(window);
        es = new GLRenderer(gl(), new LwjglGLExt(), framebuffers());
        es.initialize();
        timer = new NanoTimer();
        created.set(true);
        listener.initialize();
    }

    /** The engine takes a binding for ES by its interfaces. */
    private static GL gl() {
        LwjglGL desktop = new LwjglGL();
        InvocationHandler calls = (proxy, method, arguments) -> {
            switch (method.getName()) {
                case "glDrawBuffer" -> GL30.glDrawBuffers((int) arguments[0]);
                case "glDepthRange" -> GL41.glDepthRangef((float) (double) arguments[0], (float) (double) arguments[1]);
                case "glPolygonMode" -> {}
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
        return es;
    }
}
