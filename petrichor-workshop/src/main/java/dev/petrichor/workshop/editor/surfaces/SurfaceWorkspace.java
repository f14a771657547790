package dev.petrichor.workshop.editor.surfaces;

import com.jme3.math.Vector2f;
import dev.petrichor.jme.WetnessExplanation;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.surface.internal.SurfaceSheet.Scope;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.session.Workspace;
import dev.petrichor.workshop.editor.ui.Dock;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import dev.petrichor.workshop.editor.viewport.Inspection;
import imgui.ImGui;
import imgui.flag.ImGuiDir;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The workspace in which a surface is clicked, explained and tuned. */
public final class SurfaceWorkspace extends Workspace {
    private static final String VIEW = "View###surfaces view";

    private final WeatherControls weather;
    private Scope preferred = Scope.MATERIAL;

    public SurfaceWorkspace(Session session) {
        super(
                session,
                "Surfaces",
                "Choose a weather, then click a surface to see why it is wet or dry. Right drag looks around.");
        weather = new WeatherControls(session);
    }

    @Override
    public void layOut(Dock space) {
        space.put("Conditions", ImGuiDir.Left, Dock.column())
                .put("Surface", ImGuiDir.Right, Dock.column() / (1 - Dock.column()))
                .fill(VIEW);
    }

    @Override
    public void draw() {
        Inspection last = session.scene.inspection();
        Inspection found = last != null && last.level().equals(session.level()) ? last : null;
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
        session.view.draw(VIEW, pointer -> {
            if (pointer.clicked()) {
                session.scene.inspect(pointer.eye().ray(ImGui.getMousePosX(), ImGui.getMousePosY()));
            }
            Vector2f at = found == null ? null : pointer.eye().project(found.point());
            if (at != null) {
                Ui.canvas().addCircle(at.x, at.y, Ui.em(0.5), Theme.BACKGROUND, 24, 4);
                Ui.canvas().addCircle(at.x, at.y, Ui.em(0.5), Theme.WARM, 24, 2);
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
        WidgetLog.item("why", found.why().cause());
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
        float saved = session.surfaces.get().get(scope, name, setting);
        double value = Float.isNaN(saved) ? drawn : saved;
        String format = Float.isNaN(saved) ? "%.2f (default)" : "%.2f";
        double shown = Double.isNaN(value) ? 0.5 : value;
        double chosen = Ui.slider(
                Ui.words(setting), shown, 0, 1, Double.isNaN(value) ? "by roughness" : format, meaning(setting));
        if (chosen != shown) {
            session.surfaces.set(session.surfaces.get().with(scope, name, setting, Math.round(100 * chosen) / 100f));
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
            session.surfaces.set(session.surfaces.get().without(scope, name, setting));
        }
    }

    private void drawSheet() {
        Ui.heading("Saved settings");
        session.drawFileRow(session.surfaces);
        SurfaceSheet sheet = session.surfaces.get();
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
        return session.surfaces;
    }
}
