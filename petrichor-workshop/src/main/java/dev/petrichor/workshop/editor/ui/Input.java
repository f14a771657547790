package dev.petrichor.workshop.editor.ui;

import com.jme3.math.Vector2f;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.callback.ImStrConsumer;
import imgui.callback.ImStrSupplier;
import imgui.flag.ImGuiBackendFlags;
import imgui.flag.ImGuiKey;
import imgui.flag.ImGuiMouseCursor;
import imgui.flag.ImGuiPopupFlags;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWDropCallback;

/**
 * Hands the pointer and the keys to ImGui in the order in which they came. Its own GLFW backend samples them once a
 * frame, and so loses a quick click or a shortcut, and cuts the corners of a stroke, whenever a frame is slow.
 */
public final class Input {
    private enum Sort {
        MOVE,
        /** Text, the wheel, and keys that only type: any number fit in a pass. */
        TYPING,
        /** A button, or a key that commands: it needs a pass to itself. */
        ALONE
    }

    private record Event(Sort sort, int key, Runnable effect) {}

    private static final int NO_KEY = -1;
    private static final int COMMAND = GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_SUPER;

    private static final double REST_SECONDS = 0.35;

    /** Like ImGui's context, there is one for the process. */
    private static double lastEvent;

    private final long window;
    private final ImGuiIO io = ImGui.getIO();
    private final Deque<Event> events = new ArrayDeque<>();
    private final List<Vector2f> path = new ArrayList<>();
    private final List<String> dropped = new ArrayList<>();
    private final Map<Integer, Integer> pressedAs = new HashMap<>();
    private final Map<Integer, Long> cursors = new HashMap<>();
    private int buttons;
    private double time;

    Input(long window) {
        this.window = window;
        mapKeys();
        shareClipboard();
        io.addBackendFlags(ImGuiBackendFlags.HasMouseCursors);
        GLFW.glfwSetCursorPosCallback(window, (unused, x, y) -> move((float) x, (float) y));
        GLFW.glfwSetCursorEnterCallback(window, (unused, entered) -> {
            if (!entered && buttons == 0) {
                events.add(new Event(Sort.MOVE, NO_KEY, () -> io.setMousePos(-Float.MAX_VALUE, -Float.MAX_VALUE)));
            }
        });
        GLFW.glfwSetMouseButtonCallback(
                window, (unused, button, action, mods) -> button(button, action == GLFW.GLFW_PRESS));
        GLFW.glfwSetScrollCallback(
                window,
                (unused, across, up) -> events.add(new Event(Sort.TYPING, NO_KEY, () -> {
                    io.setMouseWheelH(io.getMouseWheelH() + (float) across);
                    io.setMouseWheel(io.getMouseWheel() + (float) up);
                })));
        GLFW.glfwSetKeyCallback(window, (unused, key, scan, action, mods) -> key(key, action, mods));
        GLFW.glfwSetCharCallback(
                window,
                (unused, letter) -> events.add(new Event(Sort.TYPING, NO_KEY, () -> io.addInputCharacter(letter))));
        GLFW.glfwSetDropCallback(window, (unused, count, names) -> {
            for (int i = 0; i < count; i++) {
                dropped.add(GLFWDropCallback.getName(names, i));
            }
        });
    }

    private void move(float x, float y) {
        events.add(new Event(Sort.MOVE, NO_KEY, () -> {
            io.setMousePos(x, y);
            path.add(new Vector2f(x, y));
        }));
    }

    private void button(int button, boolean down) {
        if (button <= GLFW.GLFW_MOUSE_BUTTON_MIDDLE) {
            buttons = down ? buttons | (1 << button) : buttons & ~(1 << button);
            events.add(new Event(Sort.ALONE, NO_KEY, () -> io.setMouseDown(button, down)));
        }
    }

    private void key(int place, int action, int mods) {
        if (place < 0 || action == GLFW.GLFW_REPEAT) {
            return;
        }
        boolean down = action == GLFW.GLFW_PRESS;
        boolean command = (mods & COMMAND) != 0;
        Integer before = down ? null : pressedAs.remove(place);
        int key = before != null ? before : command ? printedOn(place) : place;
        if (down) {
            pressedAs.put(place, key);
        }
        boolean shift = key == GLFW.GLFW_KEY_LEFT_SHIFT || key == GLFW.GLFW_KEY_RIGHT_SHIFT;
        Sort sort = (key < GLFW.GLFW_KEY_ESCAPE || shift) && !command ? Sort.TYPING : Sort.ALONE;
        events.add(new Event(sort, key, () -> io.setKeysDown(key, down)));
        if (down && command && key < GLFW.GLFW_KEY_ESCAPE) {
            // Ctrl often comes up first, and the S of Ctrl+S would then fly the camera.
            events.add(new Event(sort, key, () -> io.setKeysDown(key, false)));
        }
    }

    /** GLFW names keys by their place on a US keyboard, but Ctrl+Z is wherever the Z is. */
    private static int printedOn(int place) {
        String name = place < GLFW.GLFW_KEY_ESCAPE ? GLFW.glfwGetKeyName(place, 0) : null;
        return name != null && name.matches("[a-z]") ? GLFW.GLFW_KEY_A + name.charAt(0) - 'a' : place;
    }

    /** Begins a pass of ImGui with no new event. */
    void rest() {
        path.clear();
    }

    /** Gives ImGui as many events as one of its passes can hold, and returns whether they may have changed what shows. */
    boolean feed() {
        rest();
        noteActivity(isWaiting());
        Set<Integer> changed = new HashSet<>();
        Event first = events.peek();
        for (Event next = first; next != null && first != null; next = events.peek()) {
            // A key that types is seen by its character, so it may go down and up unseen.
            boolean hides = next.key() != NO_KEY && !changed.add(next.key()) && !io.getWantTextInput();
            if (next.sort() != first.sort() || hides) {
                break;
            }
            events.remove().effect().run();
            if (next.sort() == Sort.ALONE) {
                break;
            }
        }
        io.setKeyCtrl(either(GLFW.GLFW_KEY_LEFT_CONTROL, GLFW.GLFW_KEY_RIGHT_CONTROL));
        io.setKeyShift(either(GLFW.GLFW_KEY_LEFT_SHIFT, GLFW.GLFW_KEY_RIGHT_SHIFT));
        io.setKeyAlt(either(GLFW.GLFW_KEY_LEFT_ALT, GLFW.GLFW_KEY_RIGHT_ALT));
        io.setKeySuper(either(GLFW.GLFW_KEY_LEFT_SUPER, GLFW.GLFW_KEY_RIGHT_SUPER));
        return first != null && first.sort() == Sort.ALONE;
    }

    private boolean either(int left, int right) {
        return io.getKeysDown(left) || io.getKeysDown(right);
    }

    private static void noteActivity(boolean active) {
        lastEvent = active ? GLFW.glfwGetTime() : lastEvent;
    }

    static boolean isPointerResting() {
        return GLFW.glfwGetTime() - lastEvent > REST_SECONDS;
    }

    boolean isWaiting() {
        return !events.isEmpty();
    }

    boolean isHeld() {
        return buttons != 0 || !pressedAs.isEmpty();
    }

    /** Returns every place that the pointer has passed in this pass. */
    public List<Vector2f> path() {
        return path;
    }

    /** Returns the seconds on a clock that is read once in each frame, when its events are taken. */
    public double time() {
        return time;
    }

    void setTime(double seconds) {
        time = seconds;
    }

    /** Returns the files dropped on the window since the last call. */
    public List<String> takeDropped() {
        List<String> names = List.copyOf(dropped);
        dropped.clear();
        return names;
    }

    /** Returns whether a key has just gone down with Ctrl, or with Command on a Mac. */
    public static boolean command(int key) {
        return (ImGui.getIO().getKeyCtrl() || ImGui.getIO().getKeySuper()) && ImGui.isKeyPressed(key, false);
    }

    /** Returns whether plain keys are shortcuts now: no text is being typed, no dialog is up and Ctrl is not held. */
    public static boolean keysAreFree() {
        ImGuiIO io = ImGui.getIO();
        return !io.getWantTextInput()
                && !io.getKeyCtrl()
                && !io.getKeySuper()
                && !ImGui.isPopupOpen("", ImGuiPopupFlags.AnyPopup);
    }

    /** Returns whether a key has just gone down as a plain shortcut. */
    public static boolean tapped(int key) {
        return keysAreFree() && ImGui.isKeyPressed(key, false);
    }

    void showCursor() {
        int shape =
                switch (ImGui.getMouseCursor()) {
                    case ImGuiMouseCursor.TextInput -> GLFW.GLFW_IBEAM_CURSOR;
                    case ImGuiMouseCursor.ResizeNS -> GLFW.GLFW_VRESIZE_CURSOR;
                    case ImGuiMouseCursor.ResizeEW -> GLFW.GLFW_HRESIZE_CURSOR;
                    default -> GLFW.GLFW_ARROW_CURSOR;
                };
        GLFW.glfwSetCursor(window, cursors.computeIfAbsent(shape, GLFW::glfwCreateStandardCursor));
    }

    private void mapKeys() {
        int[][] keys = {
            {ImGuiKey.Tab, GLFW.GLFW_KEY_TAB}, {ImGuiKey.LeftArrow, GLFW.GLFW_KEY_LEFT},
            {ImGuiKey.RightArrow, GLFW.GLFW_KEY_RIGHT}, {ImGuiKey.UpArrow, GLFW.GLFW_KEY_UP},
            {ImGuiKey.DownArrow, GLFW.GLFW_KEY_DOWN}, {ImGuiKey.PageUp, GLFW.GLFW_KEY_PAGE_UP},
            {ImGuiKey.PageDown, GLFW.GLFW_KEY_PAGE_DOWN}, {ImGuiKey.Home, GLFW.GLFW_KEY_HOME},
            {ImGuiKey.End, GLFW.GLFW_KEY_END}, {ImGuiKey.Insert, GLFW.GLFW_KEY_INSERT},
            {ImGuiKey.Delete, GLFW.GLFW_KEY_DELETE}, {ImGuiKey.Backspace, GLFW.GLFW_KEY_BACKSPACE},
            {ImGuiKey.Space, GLFW.GLFW_KEY_SPACE}, {ImGuiKey.Enter, GLFW.GLFW_KEY_ENTER},
            {ImGuiKey.Escape, GLFW.GLFW_KEY_ESCAPE}, {ImGuiKey.KeyPadEnter, GLFW.GLFW_KEY_KP_ENTER},
            {ImGuiKey.A, GLFW.GLFW_KEY_A}, {ImGuiKey.C, GLFW.GLFW_KEY_C},
            {ImGuiKey.V, GLFW.GLFW_KEY_V}, {ImGuiKey.X, GLFW.GLFW_KEY_X},
            {ImGuiKey.Y, GLFW.GLFW_KEY_Y}, {ImGuiKey.Z, GLFW.GLFW_KEY_Z}
        };
        for (int[] pair : keys) {
            io.setKeyMap(pair[0], pair[1]);
        }
    }

    private void shareClipboard() {
        io.setGetClipboardTextFn(new ImStrSupplier() {
            @Override
            public String get() {
                return Objects.requireNonNullElse(GLFW.glfwGetClipboardString(window), "");
            }
        });
        io.setSetClipboardTextFn(new ImStrConsumer() {
            @Override
            public void accept(String text) {
                GLFW.glfwSetClipboardString(window, text);
            }
        });
    }
}
