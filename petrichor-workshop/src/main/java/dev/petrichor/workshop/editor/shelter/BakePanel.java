package dev.petrichor.workshop.editor.shelter;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.viewport.OpenLevel;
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
    private BakeState.@Nullable Request last;

    /** Draws the settings. A bake that they start is handed on when it ends. */
    void draw(BakeState bakeState, Consumer<BakeState.Baked> then) {
        BakeState.Request request = bakeState.request();
        last = request == null ? last : request;
        double size = bakeState.voxelSize;
        double chosen = Ui.slider(
                "Voxel size",
                size,
                0.01,
                10,
                "%.2f m",
                "The side of the voxels that find cover, in metres. They have no say in what gets wet.");
        if (chosen != size) {
            bakeState.voxelSize = (float) chosen;
        }
        Ui.label("Bounds", "");
        boolean bounded = !bakeState.bounds.equals(Bounds.EVERYWHERE);
        if (Ui.check("Bake only a box", bounded, "Leave out all that lies outside a box.") != bounded) {
            bakeState.bounds = bounded || last == null || last.triangles().box.isEmpty()
                    ? Bounds.EVERYWHERE
                    : last.triangles().box;
        } else if (bounded) {
            bakeState.bounds = edit(bakeState.bounds);
        }
        drawButton(bakeState, request != null && request.count() > 0 ? request : null, then);
        BakeState.Baked baked = bakeState.baked();
        if (baked != null) {
            Ui.readout(
                    "Baked",
                    String.format(Locale.ROOT, "%,d triangles", baked.request().count()),
                    "What shelters in the last bake.");
            if (!baked.request().equals(request)) {
                Ui.paragraph(Theme.WARM, "The settings or the level have changed since.");
            }
        }
    }

    private static void drawButton(
            BakeState bakeState, BakeState.@Nullable Request request, Consumer<BakeState.Baked> then) {
        BackgroundTasks.Task running = bakeState.running();
        if (running != null) {
            ImGui.progressBar(Double.isNaN(running.progress()) ? 0 : (float) running.progress(), -Ui.em(5.5), 0);
            ImGui.sameLine();
            if (Ui.button("Cancel##bake", -1, false, "Stop, and keep the last bake.")) {
                bakeState.cancel();
            }
            return;
        }
        ImGui.beginDisabled(request == null);
        if (Ui.cell("Bake", 0, 1, request != null, "Index the level, in the background.") && request != null) {
            bakeState.start(request, then);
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

    void drawParts(BakeState bakeState) {
        ImGui.setNextItemWidth(-1);
        ImGui.inputTextWithHint("##filter", "Filter by name", filter);
        String wanted = filter.get().strip().toLowerCase(Locale.ROOT);
        List<OpenLevel.Part> parts = bakeState.level.parts.stream()
                .filter(part -> part.name().toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
        if (Ui.cell("Include these", 0, 2, false, "Bake every object that the filter lists.")) {
            parts.forEach(part -> bakeState.include(part, true));
        }
        if (Ui.cell("Exclude these", 1, 2, false, "Let the rain through every object that the filter lists.")) {
            parts.forEach(part -> bakeState.include(part, false));
        }
        ImGui.beginChild("parts");
        for (OpenLevel.Part part : parts.subList(0, Math.min(MOST_LISTED, parts.size()))) {
            String name = part.name().isEmpty() ? "no name" : part.name();
            bakeState.include(
                    part, Ui.check(name + "##part", bakeState.includes(part), "Whether it keeps the rain off."));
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
