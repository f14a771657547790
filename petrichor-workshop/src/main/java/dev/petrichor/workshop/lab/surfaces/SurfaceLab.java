package dev.petrichor.workshop.lab.surfaces;

import com.jme3.math.Vector2f;
import dev.petrichor.jme.WetnessExplanation;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.surface.internal.SurfaceSheet.Scope;
import dev.petrichor.workshop.lab.desk.Desk;
import dev.petrichor.workshop.lab.desk.Workspace;
import dev.petrichor.workshop.lab.scene.Inspection;
import dev.petrichor.workshop.lab.window.Dock;
import dev.petrichor.workshop.lab.window.Probe;
import dev.petrichor.workshop.lab.window.Theme;
import dev.petrichor.workshop.lab.window.Ui;
import dev.petrichor.workshop.lab.work.Document;
import imgui.ImGui;
import imgui.flag.ImGuiDir;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The workspace in which a surface is clicked, explained and tuned. */
public final class SurfaceLab implements Workspace {
    private static final String VIEW = "View###surfaces view";

    private final Desk desk;
    private final WeatherControls weather;
    private Scope preferred = Scope.MATERIAL;

    public SurfaceLab(Desk desk) {
        this.desk = desk;
        weather = new WeatherControls(desk);
    }

    @Override
    public String title() {
        return "Surfaces";
    }

    @Override
    public String hint() {
        return "Choose a weather, then click a surface to see why it is wet or dry. Right drag looks around.";
    }

    @Override
    public void layOut(Dock space) {
        space.put("Conditions", ImGuiDir.Left, Dock.column())
                .put("Surface", ImGuiDir.Right, Dock.column() / (1 - Dock.column()))
                .fill(VIEW);
    }

    @Override
    public void draw() {
        Inspection last = desk.scene.inspection();
        Inspection found = last != null && last.level().equals(desk.level()) ? last : null;
        Ui.panel("Conditions", true, weather::draw);
        Ui.panel("Surface", true, () -> {
            Ui.heading("Clicked surface");
            if (found == null) {
                Ui.paragraph(Theme.FAINT, "Click a surface in the view.");
            } else {
                explain(found);
                tune(found);
            }
            drawSheet();
        });
        desk.view.draw(VIEW, sight -> {
            if (sight.clicked()) {
                desk.scene.inspect(sight.eye().ray(ImGui.getMousePosX(), ImGui.getMousePosY()));
            }
            Vector2f at = found == null ? null : sight.eye().project(found.point());
            if (at != null) {
                ImGui.getWindowDrawList().addCircle(at.x, at.y, Ui.em(0.5), Theme.WELL, 24, 4);
                ImGui.getWindowDrawList().addCircle(at.x, at.y, Ui.em(0.5), Theme.WARM, 24, 2);
            }
        });
    }

    private static void explain(Inspection found) {
        Ui.readout("Object", found.object().isEmpty() ? "no name" : found.object(), "The spatial's name.");
        Ui.readout("Material", found.material().isEmpty() ? "no name" : found.material(), "The material's name.");
        Ui.readout(
                "Support",
                Ui.words(found.support()),
                "How much of the weather this material shows: all, only darkening and snow, or none.");
        if (!found.reason().isEmpty()) {
            Ui.paragraph(Theme.WARM, found.reason());
        }
        Ui.readout("Cover", Ui.words(found.cover()), "How enclosed the air beside it is.");
        Ui.meter("Wetness", found.wetness(), Theme.RAIN, "The film that a game's query finds here, from 0 to 1.");
        boolean wet = found.why().cause() == WetnessExplanation.Cause.WET;
        Ui.paragraph(wet ? Theme.RAIN : Theme.WARM, found.why().text());
        Probe.item("why", found.why().cause());
    }

    private void tune(Inspection found) {
        Ui.heading("Response");
        if (found.material().isEmpty() && found.object().isEmpty()) {
            Ui.paragraph(
                    Theme.FAINT, "Settings are saved by name. Name this object or its material in the modelling tool.");
            return;
        }
        Scope scope =
                found.material().isEmpty() ? Scope.SPATIAL : found.object().isEmpty() ? Scope.MATERIAL : preferred;
        ImGui.beginDisabled(found.material().isEmpty() || found.object().isEmpty());
        if (Ui.cell("This material", 0, 2, scope == Scope.MATERIAL, "Tune every material of this name.")) {
            preferred = Scope.MATERIAL;
        }
        if (Ui.cell(
                "This object",
                1,
                2,
                scope == Scope.SPATIAL,
                "Tune every object of this name. That wins over its material.")) {
            preferred = Scope.SPATIAL;
        }
        ImGui.endDisabled();
        String name = scope == Scope.MATERIAL ? found.material() : found.object();
        for (SurfaceSetting setting : SurfaceSetting.values()) {
            slide(scope, name, setting, found.settings().getOrDefault(setting, Double.NaN));
        }
        if (Ui.cell("Back to defaults", 0, 1, false, "Take this name's settings out of the file.")) {
            forget(scope, name);
        }
    }

    private void slide(Scope scope, String name, SurfaceSetting setting, double drawn) {
        float saved = desk.surfaces.get().get(scope, name, setting);
        double value = Float.isNaN(saved) ? drawn : saved;
        String format = Float.isNaN(saved) ? "%.2f (default)" : "%.2f";
        double shown = Double.isNaN(value) ? 0.5 : value;
        double chosen = Ui.slider(
                Ui.words(setting), shown, 0, 1, Double.isNaN(value) ? "by roughness" : format, meaning(setting));
        if (chosen != shown) {
            desk.surfaces.set(desk.surfaces.get().with(scope, name, setting, Math.round(100 * chosen) / 100f));
        }
    }

    private static String meaning(SurfaceSetting setting) {
        return switch (setting) {
            case WET_RESPONSE -> "How much water shows, from 0 (waterproof) to 1.";
            case POROSITY -> "How much water soaks in and darkens it, from 0 to 1.";
            case SNOW_RESPONSE -> "How much snow lies on it, from 0 to 1.";
            case FOLIAGE -> "At 1 it holds no puddles and shines little.";
        };
    }

    private void forget(Scope scope, String name) {
        for (SurfaceSetting setting : SurfaceSetting.values()) {
            desk.surfaces.set(desk.surfaces.get().without(scope, name, setting));
        }
    }

    private void drawSheet() {
        Ui.heading("Saved settings");
        desk.drawFileRow(desk.surfaces);
        SurfaceSheet sheet = desk.surfaces.get();
        for (Scope scope : Scope.values()) {
            for (String name : sheet.names(scope)) {
                if (Ui.button("\u00d7##" + scope + name, "Take these settings out of the file.")) {
                    forget(scope, name);
                }
                ImGui.sameLine();
                Ui.text(Theme.TEXT, name);
                Ui.tip(Arrays.stream(SurfaceSetting.values())
                        .filter(setting -> !Float.isNaN(sheet.get(scope, name, setting)))
                        .map(setting -> Ui.words(setting) + " " + sheet.get(scope, name, setting))
                        .collect(Collectors.joining("\n")));
                ImGui.sameLine();
                Ui.text(Theme.FAINT, scope == Scope.MATERIAL ? "material" : "object");
            }
        }
    }

    @Override
    public Document document() {
        return desk.surfaces;
    }
}
