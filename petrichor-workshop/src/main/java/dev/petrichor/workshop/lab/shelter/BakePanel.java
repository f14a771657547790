package dev.petrichor.workshop.lab.shelter;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.workshop.lab.scene.OpenLevel;
import dev.petrichor.workshop.lab.window.Theme;
import dev.petrichor.workshop.lab.window.Ui;
import dev.petrichor.workshop.lab.work.Errands;
import imgui.ImGui;
import imgui.flag.ImGuiSliderFlags;
import imgui.type.ImString;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings of a bake, its progress, and the parts of the level that go into it. */
final class BakePanel {
    private static final int MOST_LISTED = 300;

    private final ImString filter = new ImString(256);
    private Baking.@Nullable Order last;

    /** Draws the settings. A bake that they start is handed on when it ends. */
    void draw(Baking baking, Consumer<Baking.Baked> then) {
        Baking.Order order = baking.order();
        last = order == null ? last : order;
        double size = baking.voxelSize;
        double chosen = Ui.slider(
                "Voxel size",
                size,
                0.01,
                10,
                "%.2f m",
                "The side of the voxels that find cover, in metres. They have no say in what gets wet.");
        if (chosen != size) {
            baking.voxelSize = (float) chosen;
        }
        Ui.label("Bounds", "");
        boolean bounded = !baking.bounds.equals(Bounds.EVERYWHERE);
        if (Ui.check("Bake only a box", bounded, "Leave out all that lies outside a box.") != bounded) {
            baking.bounds = bounded || last == null || last.triangles().box.isEmpty()
                    ? Bounds.EVERYWHERE
                    : last.triangles().box;
        } else if (bounded) {
            baking.bounds = edit(baking.bounds);
        }
        drawButton(baking, order != null && order.count() > 0 ? order : null, then);
        Baking.Baked baked = baking.baked();
        if (baked != null) {
            Ui.readout(
                    "Baked",
                    String.format(Locale.ROOT, "%,d triangles", baked.order().count()),
                    "What shelters in the last bake.");
            if (!baked.order().equals(order)) {
                Ui.paragraph(Theme.WARM, "The settings or the level have changed since.");
            }
        }
    }

    private static void drawButton(Baking baking, Baking.@Nullable Order order, Consumer<Baking.Baked> then) {
        Errands.Errand running = baking.running();
        if (running != null) {
            ImGui.progressBar(Double.isNaN(running.progress()) ? 0 : (float) running.progress(), -Ui.em(5.5), 0);
            ImGui.sameLine();
            if (Ui.button("Cancel##bake", -1, false, "Stop, and keep the last bake.")) {
                baking.cancel();
            }
            return;
        }
        ImGui.beginDisabled(order == null);
        if (Ui.cell("Bake", 0, 1, order != null, "Index the level, in the background.") && order != null) {
            baking.start(order, then);
        }
        ImGui.endDisabled();
    }

    private static Bounds edit(Bounds box) {
        float[] least = {box.minX(), box.minY(), box.minZ()};
        float[] most = {box.maxX(), box.maxY(), box.maxZ()};
        ImGui.dragFloat3(Ui.label("From", ""), least, 0.1f, -1e7f, 1e7f, "%.1f", ImGuiSliderFlags.AlwaysClamp);
        Ui.tip("The least X, Y and Z, in metres.");
        ImGui.dragFloat3(Ui.label("To", ""), most, 0.1f, -1e7f, 1e7f, "%.1f", ImGuiSliderFlags.AlwaysClamp);
        Ui.tip("The greatest X, Y and Z, in metres.");
        return new Bounds(least[0], least[1], least[2], most[0], most[1], most[2]);
    }

    void drawParts(Baking baking) {
        ImGui.setNextItemWidth(-1);
        ImGui.inputTextWithHint("##filter", "Filter by name", filter);
        String wanted = filter.get().strip().toLowerCase(Locale.ROOT);
        List<OpenLevel.Part> parts = baking.level.parts.stream()
                .filter(part -> part.name().toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
        if (Ui.cell("Include these", 0, 2, false, "Bake every object that the filter lists.")) {
            parts.forEach(part -> baking.include(part, true));
        }
        if (Ui.cell("Exclude these", 1, 2, false, "Let the rain through every object that the filter lists.")) {
            parts.forEach(part -> baking.include(part, false));
        }
        ImGui.beginChild("parts");
        for (OpenLevel.Part part : parts.subList(0, Math.min(MOST_LISTED, parts.size()))) {
            String name = part.name().isEmpty() ? "no name" : part.name();
            baking.include(part, Ui.check(name + "##part", baking.includes(part), "Whether it keeps the rain off."));
            String count = String.format(Locale.ROOT, "%,d", part.triangles());
            ImGui.sameLine();
            ImGui.setCursorPosX(
                    Math.max(ImGui.getCursorPosX(), ImGui.getContentRegionMaxX() - Ui.widthOf(count) - Ui.em(0.3)));
            Ui.text(Theme.FAINT, count);
            Ui.tip("Triangles");
        }
        if (parts.size() > MOST_LISTED) {
            Ui.paragraph(Theme.FAINT, "and " + (parts.size() - MOST_LISTED) + " more; narrow the filter");
        }
        ImGui.endChild();
    }
}
