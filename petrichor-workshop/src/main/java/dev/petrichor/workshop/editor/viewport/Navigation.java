package dev.petrichor.workshop.editor.viewport;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.petrichor.workshop.editor.ui.Input;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.level.Viewpoint;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiMouseButton;
import org.lwjgl.glfw.GLFW;

/** Moves a viewpoint by the pointer and the keys. Its target is what it orbits, and sets the pace. */
final class Navigation {
    static final String HELP = """
            Right drag: look around
            W A S D, Q E: fly; Shift hurries
            Alt + left drag: orbit
            Middle drag: pan
            Wheel: move toward the pointer
            F: back to the chosen viewpoint""";

    private static final float RADIANS_PER_POINT = 0.005f;
    private static final float STEEPEST = 1.55f;
    private static final float NEAREST_TARGET = 0.5f;

    private Navigation() {}

    /** Returns the viewpoint after this frame's input. Call it right after the pane was made. */
    static Viewpoint steer(Viewpoint from, Pane pane) {
        ImGuiIO io = ImGui.getIO();
        boolean held = ImGui.isItemActive() && !ImGui.isItemActivated();
        boolean dragged = held && (io.getMouseDeltaX() != 0 || io.getMouseDeltaY() != 0);
        PaneCamera eye = PaneCamera.of(from, pane);
        float reach = from.eye().distance(from.target());
        if (dragged && ImGui.isMouseDown(ImGuiMouseButton.Right)) {
            return new Viewpoint("", from.eye(), turned(eye).multLocal(reach).addLocal(from.eye()));
        }
        if (dragged && ImGui.isMouseDown(ImGuiMouseButton.Left) && io.getKeyAlt()) {
            return new Viewpoint("", turned(eye).multLocal(-reach).addLocal(from.target()), from.target());
        }
        if (dragged && ImGui.isMouseDown(ImGuiMouseButton.Middle)) {
            float perPoint = 2 * PaneCamera.SPREAD * reach / pane.height();
            return moved(
                    from,
                    eye.right()
                            .mult(-io.getMouseDeltaX() * perPoint)
                            .addLocal(eye.up().mult(io.getMouseDeltaY() * perPoint)));
        }
        if (ImGui.isItemHovered() && io.getMouseWheel() != 0) {
            float kept = (float) Math.pow(0.85, io.getMouseWheel());
            Vector3f at = eye.ray(ImGui.getMousePosX(), ImGui.getMousePosY())
                    .direction
                    .mult(reach * (1 - kept))
                    .addLocal(from.eye());
            return new Viewpoint(
                    "",
                    at,
                    eye.ahead()
                            .mult(Math.max(NEAREST_TARGET, Math.min(1e5f, reach * kept)))
                            .addLocal(at));
        }
        return from;
    }

    /** Returns the viewpoint after the keys that are held have carried it for this frame. */
    static Viewpoint fly(Viewpoint from, Pane pane) {
        if (!(ImGui.isItemHovered() || ImGui.isItemActive()) || !Input.keysAreFree()) {
            return from;
        }
        PaneCamera eye = PaneCamera.of(from, pane);
        Vector3f way = eye.ahead()
                .mult(axis(GLFW.GLFW_KEY_W, GLFW.GLFW_KEY_S))
                .addLocal(eye.right().mult(axis(GLFW.GLFW_KEY_D, GLFW.GLFW_KEY_A)))
                .addLocal(0, axis(GLFW.GLFW_KEY_E, GLFW.GLFW_KEY_Q), 0);
        float pace = Math.max(2, 0.4f * from.eye().distance(from.target()))
                * (ImGui.getIO().getKeyShift() ? 4 : 1);
        return way.lengthSquared() == 0
                ? from
                : moved(from, way.multLocal(pace * ImGui.getIO().getDeltaTime()));
    }

    private static float axis(int more, int less) {
        return (ImGui.isKeyDown(more) ? 1 : 0) - (ImGui.isKeyDown(less) ? 1 : 0);
    }

    private static Viewpoint moved(Viewpoint from, Vector3f by) {
        return new Viewpoint("", from.eye().add(by), from.target().add(by));
    }

    private static Vector3f turned(PaneCamera eye) {
        float yaw = FastMath.atan2(eye.ahead().z, eye.ahead().x)
                + RADIANS_PER_POINT * ImGui.getIO().getMouseDeltaX();
        float pitch = FastMath.clamp(
                FastMath.asin(eye.ahead().y) - RADIANS_PER_POINT * ImGui.getIO().getMouseDeltaY(), -STEEPEST, STEEPEST);
        return new Vector3f(
                FastMath.cos(yaw) * FastMath.cos(pitch), FastMath.sin(pitch), FastMath.sin(yaw) * FastMath.cos(pitch));
    }
}
