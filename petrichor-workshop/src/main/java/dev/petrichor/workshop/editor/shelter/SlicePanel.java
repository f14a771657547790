package dev.petrichor.workshop.editor.shelter;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.model.BackgroundValue;
import dev.petrichor.workshop.editor.ui.Bitmap;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import dev.petrichor.workshop.editor.viewport.PaneCamera;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiSliderFlags;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows a slice of a baked map, which can be moved, panned and zoomed. */
final class SlicePanel {
    private final BackgroundValue<Slice.Key, Slice> slices;
    private final Bitmap bitmap = new Bitmap();
    private Slice.Cut cut = Slice.Cut.ALONG_X;
    /** What the picture is about, which also says where each cut lies. */
    private final Vector3f focus = new Vector3f();

    private float metresAcross = 40;
    private Slice.@Nullable Key shown;

    SlicePanel(BackgroundTasks tasks) {
        slices = new BackgroundValue<>(tasks, Slice::new);
    }

    /** Starts from a place in a level of some size. */
    void lookAt(Vector3f place, float size) {
        focus.set(place);
        metresAcross = Math.max(1, Math.min(60, 1.3f * size));
        shown = null;
    }

    void moveTo(Vector3f place) {
        focus.set(place);
    }

    void draw(RainShadow shadow, Quantity quantity, Bounds box) {
        ImGui.setNextItemWidth(Ui.em(10));
        cut = Ui.choice(
                "##cut",
                cut,
                List.of(Slice.Cut.values()),
                each -> each.title,
                "The way to cut. The wheel zooms the slice, and a drag pans it.");
        ImGui.sameLine();
        ImGui.setNextItemWidth(Math.max(Ui.em(5), ImGui.getContentRegionAvailX() - Ui.em(20)));
        float least = new Vector3f(box.minX(), box.minY(), box.minZ()).get(cut.held);
        float most = new Vector3f(box.maxX(), box.maxY() + 1, box.maxZ()).get(cut.held);
        float[] at = {FastMath.clamp(focus.get(cut.held), least, most)};
        ImGui.sliderFloat("##at", at, least, most, "XYZ".charAt(cut.held) + " = %.2f m", ImGuiSliderFlags.AlwaysClamp);
        Ui.tip("Where to cut, in metres.\nCtrl+click to type.");
        focus.set(cut.held, Float.isNaN(at[0]) ? least : at[0]);
        ImGui.sameLine();
        quantity.drawKey();

        Pane pane = Pane.rest("slice");
        steer(pane);
        Vector3f half = new Vector3f();
        half.set(cut.right, metresAcross / 2);
        half.set(cut.down, metresAcross / 2 * pane.height() / pane.width());
        // A section shows more of what is over its focus than of what is under it.
        Vector3f middle = focus.add(0, 0.65f * half.y, 0);
        shown = new Slice.Key(shadow, quantity, cut, focus.get(cut.held), middle.subtract(half), middle.add(half));
        Slice slice = slices.get(shown);
        pane.fill(Theme.BACKGROUND);
        if (slice != null) {
            pane.draw(bitmap.show(slice.pixels, slice.width, false), 1);
            WidgetLog.item("sliced", slice.key.equals(shown) ? quantity : "");
        }
        Ui.plate(
                pane.left() + Ui.em(0.4), pane.top() + Ui.em(0.4), Theme.TEXT, Ui.fixed(metresAcross, 1) + " m across");
        if (ImGui.isItemHovered()) {
            Vector3f point =
                    shown.point(pane.across(ImGui.getMousePosX()), pane.down(ImGui.getMousePosY()), new Vector3f());
            Ui.tipAtOnce(Ui.fixed(point.x, 2) + ", " + Ui.fixed(point.y, 2) + ", " + Ui.fixed(point.z, 2) + " m\n"
                    + (shadow.map().isSolidAt(point.x, point.y, point.z)
                            ? "Solid"
                            : Ui.words(shadow.map().coverAt(point.x, point.y, point.z))));
        }
    }

    private void steer(Pane pane) {
        ImGuiIO io = ImGui.getIO();
        if (ImGui.isItemActive() && !ImGui.isItemActivated()) {
            float perPoint = metresAcross / pane.width();
            focus.set(cut.right, focus.get(cut.right) - io.getMouseDeltaX() * perPoint);
            focus.set(
                    cut.down, focus.get(cut.down) + (cut == Slice.Cut.PLAN ? -1 : 1) * io.getMouseDeltaY() * perPoint);
        }
        if (ImGui.isItemHovered()) {
            metresAcross = FastMath.clamp(metresAcross * FastMath.pow(0.8f, io.getMouseWheel()), 0.5f, 20_000);
        }
    }

    /** Outlines the slice in the 3D view. */
    void outline(PaneCamera eye) {
        float[] corners = {0, 0, 1, 1, 0, 0};
        for (int i = 0; shown != null && i < 4; i++) {
            eye.line(
                    shown.point(corners[i + 1], corners[i], new Vector3f()),
                    shown.point(corners[i + 2], corners[i + 1], new Vector3f()),
                    Theme.TEXT,
                    1.5f);
        }
    }
}
