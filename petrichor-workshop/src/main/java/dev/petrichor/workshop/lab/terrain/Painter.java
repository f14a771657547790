package dev.petrichor.workshop.lab.terrain;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Brush;
import dev.petrichor.workshop.lab.scene.Eye;
import dev.petrichor.workshop.lab.scene.TerrainWork;
import dev.petrichor.workshop.lab.scene.View;
import dev.petrichor.workshop.lab.window.Input;
import dev.petrichor.workshop.lab.window.Pane;
import dev.petrichor.workshop.lab.window.Theme;
import dev.petrichor.workshop.lab.window.Ui;
import imgui.ImGui;
import imgui.flag.ImGuiMouseButton;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The brush: its settings, its outline on the ground, and the strokes that the pointer makes with it. */
final class Painter {
    private static final double SMALLEST = 0.1;
    private static final double LARGEST = 500;
    private static final int OUTLINE_POINTS = 64;

    private final Input input;
    private Action action = Action.PAINT;
    private double radius = 2.5;
    private double falloff = 0.5;
    private double strength = 0.6;
    private boolean sculpting;
    /** The stroke so far, drawn over a picture that may not show it yet. */
    private final List<Vector3f> trail = new ArrayList<>();

    Painter(Input input) {
        this.input = input;
    }

    void drawSettings() {
        Ui.heading("Brush");
        int place = 0;
        for (Action each : Action.values()) {
            boolean pressed = Ui.cell(
                    each.title,
                    each.sculpts ? place - 3 : place,
                    each.sculpts ? 4 : 3,
                    each == action,
                    each.meaning + "\nKey: " + (place + 1));
            action = pressed ? each : action;
            place++;
        }
        radius = Ui.slider("Radius", radius, SMALLEST, LARGEST, "%.1f m", "In metres. The keys [ and ] change it.");
        falloff = Ui.slider(
                "Falloff",
                falloff,
                0,
                1,
                "%.2f",
                "The outer share of the radius over which it fades, from 0 (hard) to 1.");
        strength = Ui.slider("Strength", strength, 0.02, 1, "%.2f", "How fast it works, up to 1.");
    }

    /** Takes the keys, and ends a stroke whose button is up. Call it in every frame, whether or not the view shows. */
    void listen(TerrainWork work) {
        int key = GLFW.GLFW_KEY_1;
        for (Action each : Action.values()) {
            action = Input.tapped(key++) ? each : action;
        }
        if (Input.keysAreFree()) {
            int steps = (ImGui.isKeyPressed(GLFW.GLFW_KEY_RIGHT_BRACKET) ? 1 : 0)
                    - (ImGui.isKeyPressed(GLFW.GLFW_KEY_LEFT_BRACKET) ? 1 : 0);
            radius = Math.max(SMALLEST, Math.min(LARGEST, radius * Math.pow(1.2, steps)));
        }
        if (ImGui.isKeyPressed(GLFW.GLFW_KEY_ESCAPE, false)) {
            work.endStroke(false, sculpting);
        } else if (!ImGui.isMouseDown(ImGuiMouseButton.Left)) {
            work.endStroke(true, sculpting);
        }
    }

    void paint(View.Sight sight, TerrainWork work, int layer) {
        Vector3f under = sight.hovered() || work.isStroking()
                ? pick(sight, work, ImGui.getMousePosX(), ImGui.getMousePosY())
                : null;
        if (work.isStroking()) {
            drawOn(sight, work, under != null);
        } else if (sight.clicked() && under != null) {
            Action chosen = ImGui.getIO().getKeyShift() ? action.reversed() : action;
            sculpting = chosen.sculpts;
            work.beginStroke(
                    chosen.tool(layer, under.y),
                    new Brush((float) radius, (float) falloff, (float) strength),
                    under.x,
                    under.z);
            trail.clear();
            trail.add(work.node().localToWorld(under, null));
        }
        for (int i = 1; work.isStroking() && work.isBehind() && i < trail.size(); i++) {
            sight.eye().line(trail.get(i - 1), trail.get(i), Theme.fade(Theme.WARM, 0.6), 1.5f);
        }
        if (under != null) {
            outline(sight.eye(), work.node(), under, radius, Theme.fade(Theme.WELL, 0.6), 4);
            outline(sight.eye(), work.node(), under, radius, work.isStroking() ? Theme.WARM : Theme.TEXT, 2);
            outline(sight.eye(), work.node(), under, radius * (1 - falloff), Theme.fade(Theme.TEXT, 0.6), 1);
            Pane pane = sight.eye().pane();
            Ui.plate(
                    pane.left() + Ui.em(0.5),
                    pane.bottom() - Ui.em(1.9),
                    Theme.TEXT,
                    "X " + Ui.fixed(under.x, 1) + "   Z " + Ui.fixed(under.z, 1) + "   height " + Ui.fixed(under.y, 1)
                            + " m");
        }
    }

    private void drawOn(View.Sight sight, TerrainWork work, boolean onGround) {
        for (Vector2f point : input.path()) {
            Vector3f at = pick(sight, work, point.x, point.y);
            if (at != null) {
                work.continueStroke(editor -> editor.moveTo(at.x, at.z));
                trail.add(work.node().localToWorld(at, null));
            }
        }
        if (input.path().isEmpty() && onGround) {
            float seconds = ImGui.getIO().getDeltaTime();
            work.continueStroke(editor -> editor.hold(seconds));
        }
    }

    /** Returns the place under a point of the window, in the terrain's own space. */
    private static @Nullable Vector3f pick(View.Sight sight, TerrainWork work, float x, float y) {
        Vector3f at = new Vector3f();
        return ImGui.isMousePosValid(x, y) && work.node().pick(sight.eye().ray(x, y), at) ? at : null;
    }

    private static void outline(Eye eye, TerrainNode node, Vector3f centre, double size, int colour, float thickness) {
        Vector3f last = null;
        for (int i = 0; i <= OUTLINE_POINTS; i++) {
            double x = centre.x + size * Math.cos(2 * Math.PI * i / OUTLINE_POINTS);
            double z = centre.z + size * Math.sin(2 * Math.PI * i / OUTLINE_POINTS);
            double height = node.terrain().heightAt(x, z);
            Vector3f next = Double.isNaN(height)
                    ? null
                    : node.localToWorld(new Vector3f((float) x, (float) height, (float) z), null);
            if (last != null && next != null) {
                eye.line(last, next, colour, thickness);
            }
            last = next;
        }
    }
}
