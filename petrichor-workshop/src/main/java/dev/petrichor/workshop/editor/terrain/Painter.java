package dev.petrichor.workshop.editor.terrain;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Brush;
import dev.petrichor.workshop.editor.ui.Input;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.viewport.PaneCamera;
import dev.petrichor.workshop.editor.viewport.TerrainDocument;
import dev.petrichor.workshop.editor.viewport.ViewPanel;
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

    /** In seconds. After a longer one the machine has slept. */
    private static final double LONGEST_FRAME = 10;

    private final Input input;
    private BrushMode action = BrushMode.PAINT;
    private double radius = 2.5;
    private double falloff = 0.5;
    private double strength = 0.6;
    private boolean sculpting;

    /** The time up to which the stroke has been held. */
    private double heldUntil;

    /** The stroke so far, drawn over a picture that may not show it yet. */
    private final List<Vector3f> trail = new ArrayList<>();

    private boolean onGround;

    Painter(Input input) {
        this.input = input;
    }

    void drawSettings() {
        Ui.heading("Brush");
        int place = 0;
        for (BrushMode each : BrushMode.values()) {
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
    void listen(TerrainDocument document) {
        int key = GLFW.GLFW_KEY_1;
        for (BrushMode each : BrushMode.values()) {
            action = Input.tapped(key++) ? each : action;
        }
        if (Input.keysAreFree()) {
            int steps = (ImGui.isKeyPressed(GLFW.GLFW_KEY_RIGHT_BRACKET) ? 1 : 0)
                    - (ImGui.isKeyPressed(GLFW.GLFW_KEY_LEFT_BRACKET) ? 1 : 0);
            radius = Math.max(SMALLEST, Math.min(LARGEST, radius * Math.pow(1.2, steps)));
        }
        if (ImGui.isKeyPressed(GLFW.GLFW_KEY_ESCAPE, false)) {
            document.endStroke(false, sculpting);
        } else if (!ImGui.isMouseDown(ImGuiMouseButton.Left)) {
            hold(document, onGround ? takeSeconds() : 0);
            document.endStroke(true, sculpting);
        }
    }

    void paint(ViewPanel.PointerState pointer, TerrainDocument document, int layer) {
        Vector3f under = pointer.hovered() || document.isStroking()
                ? pick(pointer, document, ImGui.getMousePosX(), ImGui.getMousePosY())
                : null;
        onGround = under != null;
        if (document.isStroking()) {
            drawOn(pointer, document);
        } else if (pointer.clicked() && under != null) {
            BrushMode chosen = ImGui.getIO().getKeyShift() ? action.reversed() : action;
            sculpting = chosen.sculpts;
            heldUntil = input.time();
            document.beginStroke(
                    chosen.tool(layer, under.y),
                    new Brush((float) radius, (float) falloff, (float) strength),
                    under.x,
                    under.z);
            trail.clear();
            trail.add(document.node().localToWorld(under, null));
        }
        for (int i = 1; document.isStroking() && document.isBehind() && i < trail.size(); i++) {
            pointer.eye().line(trail.get(i - 1), trail.get(i), Theme.fade(Theme.WARM, 0.6), 1.5f);
        }
        if (under != null) {
            outline(pointer.eye(), document.node(), under, radius, Theme.fade(Theme.BACKGROUND, 0.6), 4);
            outline(pointer.eye(), document.node(), under, radius, document.isStroking() ? Theme.WARM : Theme.TEXT, 2);
            outline(pointer.eye(), document.node(), under, radius * (1 - falloff), Theme.fade(Theme.TEXT, 0.6), 1);
            Pane pane = pointer.eye().pane();
            Ui.plate(
                    pane.left() + Ui.em(0.5),
                    pane.bottom() - Ui.em(1.9),
                    Theme.TEXT,
                    "X " + Ui.fixed(under.x, 1) + "   Z " + Ui.fixed(under.z, 1) + "   height " + Ui.fixed(under.y, 1)
                            + " m");
        }
    }

    /** The brush works for as long as it is down, moving or not: a slow frame always holds some movement, and a quick one seldom. */
    private void drawOn(ViewPanel.PointerState pointer, TerrainDocument document) {
        double seconds = takeSeconds();
        for (Vector2f point : input.path()) {
            Vector3f at = pick(pointer, document, point.x, point.y);
            if (at != null) {
                document.continueStroke(editor -> editor.moveTo(at.x, at.z));
                hold(document, seconds / input.path().size());
                trail.add(document.node().localToWorld(at, null));
            }
        }
        if (input.path().isEmpty() && onGround) {
            hold(document, seconds);
        }
    }

    private double takeSeconds() {
        double seconds = Math.min(LONGEST_FRAME, input.time() - heldUntil);
        heldUntil = input.time();
        return seconds;
    }

    private static void hold(TerrainDocument document, double seconds) {
        if (seconds > 0) {
            document.continueStroke(editor -> editor.hold(seconds));
        }
    }

    /** Returns the place under a point of the window, in the terrain's own space. */
    private static @Nullable Vector3f pick(ViewPanel.PointerState pointer, TerrainDocument document, float x, float y) {
        Vector3f at = new Vector3f();
        return ImGui.isMousePosValid(x, y) && document.node().pick(pointer.eye().ray(x, y), at) ? at : null;
    }

    private static void outline(
            PaneCamera eye, TerrainNode node, Vector3f centre, double size, int colour, float thickness) {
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
