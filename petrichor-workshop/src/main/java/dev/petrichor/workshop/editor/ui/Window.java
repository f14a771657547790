package dev.petrichor.workshop.editor.ui;

import dev.petrichor.workshop.io.Failure;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiConfigFlags;
import imgui.gl3.ImGuiImplGl3;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;

/** The window, and Dear ImGui in it. It sleeps until there is something to draw. GLFW must be open already. */
public final class Window implements AutoCloseable {
    /** ImGui takes a frame or two to lay out what an event has changed. */
    private static final int FRAMES_TO_SETTLE = 3;

    private static final double IDLE_SECONDS = 0.5;

    /** ImGui needs some time to pass. */
    private static final float INSTANT = 1e-4f;

    private final long handle;
    private final Input input;
    private final ImGuiImplGl3 painter = new ImGuiImplGl3();
    private final boolean software;
    private float zoom = 1;
    private float fontScale;
    private int framesToDraw = FRAMES_TO_SETTLE;
    private double lastFrame = GLFW.glfwGetTime();
    private float frameSeconds;
    private int framesWithInput;
    private String title = "";

    public Window(int width, int height) {
        loadImGui();
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 2);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 0);
        GLFW.glfwWindowHint(GLFW.GLFW_STENCIL_BITS, 0);
        handle = GLFW.glfwCreateWindow(width, height, "Petrichor Workshop", 0, 0);
        if (handle == 0) {
            throw new Failure("cannot open a window with OpenGL 3.2; check the display and its driver");
        }
        fitScreen();
        GLFW.glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        GLFW.glfwSwapInterval(1);
        software = String.valueOf(GL11.glGetString(GL11.GL_RENDERER)).contains("llvmpipe");

        ImGui.createContext();
        ImGuiIO io = ImGui.getIO();
        // The layout is kept with the rest of the last run.
        io.setIniFilename(null);
        io.addConfigFlags(ImGuiConfigFlags.DockingEnable);
        io.setConfigWindowsMoveFromTitleBarOnly(true);
        io.setConfigDragClickToInputText(true);
        input = new Input(handle);
        painter.init("#version 150");
        measure();
    }

    private static void loadImGui() {
        try {
            ImGui.init();
        } catch (LinkageError e) {
            throw new Failure("the window's library, Dear ImGui, does not load in this Java for "
                    + System.getProperty("os.arch") + "; it needs one for x86-64, which a Mac runs under Rosetta: "
                    + e);
        }
    }

    private void fitScreen() {
        GLFW.glfwSetWindowSizeLimits(handle, 640, 400, GLFW.GLFW_DONT_CARE, GLFW.GLFW_DONT_CARE);
        int[] width = {0};
        int[] height = {0};
        GLFW.glfwGetWindowSize(handle, width, height);
        long monitor = GLFW.glfwGetPrimaryMonitor();
        GLFWVidMode screen = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
        if (screen != null && (width[0] > screen.width() || height[0] > screen.height())) {
            GLFW.glfwMaximizeWindow(handle);
        }
    }

    /** Makes a sleeping window draw. Any thread may call this. */
    public static void wake() {
        GLFW.glfwPostEmptyEvent();
    }

    /**
     * Waits for a reason to draw, and returns the seconds since the last.
     *
     * @param moving whether something on show changes by itself
     */
    public double await(boolean moving) {
        // Without a GPU each frame of the panels is taken from the 3D view.
        double pace = software ? 1.0 / 8 : 1.0 / 120;
        if (input.isWaiting() || framesToDraw > 0) {
            GLFW.glfwPollEvents();
        } else {
            GLFW.glfwWaitEventsTimeout(moving || input.isHeld() ? pace : IDLE_SECONDS);
        }
        framesToDraw = input.isWaiting() ? FRAMES_TO_SETTLE : Math.max(0, framesToDraw - 1);
        measure();
        double now = GLFW.glfwGetTime();
        double seconds = Math.max(INSTANT, now - lastFrame);
        lastFrame = now;
        input.setTime(now);
        // After a stall, a key that was tapped must not count as held for all of it.
        frameSeconds = (float) Math.min(seconds, input.isWaiting() ? 0.05 : 0.25);
        return seconds;
    }

    /**
     * Takes all the input that waits, and draws one frame. ImGui sees one state of the buttons and keys at a time, so the
     * panels run once for each, which is quick. Only the last run is painted, which without a GPU is not.
     */
    public void draw(Runnable panels) {
        framesWithInput += input.isWaiting() ? 1 : 0;
        int resting = 0;
        while (true) {
            if (resting > 0) {
                resting--;
                input.rest();
            } else if (input.feed() && input.isWaiting()) {
                resting = FRAMES_TO_SETTLE;
            }
            boolean last = !input.isWaiting();
            ImGui.getIO().setDeltaTime(last ? frameSeconds : INSTANT);
            ImGui.newFrame();
            panels.run();
            if (last) {
                paint();
                return;
            }
            ImGui.endFrame();
            WidgetLog.dropPass();
        }
    }

    /** Follows the window's size, and the density of the screen that it is on. */
    private void measure() {
        int[] width = {0};
        int[] height = {0};
        int[] pixelsAcross = {0};
        float[] content = {1};
        GLFW.glfwGetWindowSize(handle, width, height);
        GLFW.glfwGetFramebufferSize(handle, pixelsAcross, new int[1]);
        GLFW.glfwGetWindowContentScale(handle, content, new float[1]);
        if (width[0] == 0 || height[0] == 0 || pixelsAcross[0] == 0) {
            return;
        }
        float pixelsPerPoint = pixelsAcross[0] / (float) width[0];
        ImGui.getIO().setDisplaySize(width[0], height[0]);
        ImGui.getIO().setDisplayFramebufferScale(pixelsPerPoint, pixelsPerPoint);
        if (fontScale != content[0] * zoom) {
            fontScale = content[0] * zoom;
            Theme.apply(fontScale, pixelsPerPoint);
            painter.updateFontsTexture();
        }
    }

    private void paint() {
        WidgetLog.item("frames with input", framesWithInput);
        input.showCursor();
        ImGui.render();
        GL11.glClearColor(0, 0, 0, 1);
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
        painter.renderDrawData(ImGui.getDrawData());
        GLFW.glfwSwapBuffers(handle);
        WidgetLog.endFrame(handle, input.isWaiting() || framesToDraw > 0);
    }

    /** Draws a few more frames, after a change that no event has made. */
    public void settle() {
        framesToDraw = FRAMES_TO_SETTLE;
    }

    public Input input() {
        return input;
    }

    /** Returns whether the user has asked to close the window since the last call. */
    public boolean takeCloseRequest() {
        boolean asked = GLFW.glfwWindowShouldClose(handle);
        GLFW.glfwSetWindowShouldClose(handle, false);
        return asked;
    }

    /** Makes text and widgets larger or smaller by some steps. */
    public void zoom(int steps) {
        zoom = Math.max(0.7f, Math.min(2.5f, zoom + 0.1f * steps));
    }

    public float zoom() {
        return zoom;
    }

    /** Returns where the panels are, as text. */
    public String layout() {
        return ImGui.saveIniSettingsToMemory();
    }

    /** Goes back to a {@link #layout} and a {@link #zoom}. Call it before the first frame. */
    public void restore(String layout, float savedZoom) {
        if (!layout.isEmpty()) {
            ImGui.loadIniSettingsFromMemory(layout);
        }
        zoom = savedZoom;
    }

    public void setTitle(String text) {
        if (!text.equals(title)) {
            title = text;
            GLFW.glfwSetWindowTitle(handle, text);
        }
    }

    @Override
    public void close() {
        painter.dispose();
        ImGui.destroyContext();
        Callbacks.glfwFreeCallbacks(handle);
        GLFW.glfwDestroyWindow(handle);
    }
}
