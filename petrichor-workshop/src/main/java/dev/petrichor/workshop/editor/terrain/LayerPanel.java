package dev.petrichor.workshop.editor.terrain;

import dev.petrichor.jme.terrain.LayerDiagnostic;
import dev.petrichor.terrain.FillRule;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.ui.Bitmap;
import dev.petrichor.workshop.editor.ui.Dialogs;
import dev.petrichor.workshop.editor.ui.FileChooser;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import dev.petrichor.workshop.editor.viewport.TerrainDocument;
import dev.petrichor.workshop.editor.viewport.Thumbnail;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.terrain.TerrainAssets;
import imgui.ImDrawList;
import imgui.ImGui;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The four slots, the chosen layer's settings, what is wrong with the materials, and fills. */
final class LayerPanel {
    private final Session session;
    private final List<Bitmap> bitmaps =
            Stream.generate(Bitmap::new).limit(Terrain.MOST_LAYERS).toList();
    private int chosen = 1;
    /** The chosen layer while a slider is held, so that a drag is one step of history. */
    private @Nullable TerrainLayer tuning;

    private boolean tuningSent;
    private @Nullable TerrainDocument diagnosed;
    private List<LayerDiagnostic> diagnostics = List.of();
    private boolean bySlope = true;
    private double leastSlope = 35;
    private double mostSlope = 90;
    private boolean byHeight;
    private double lowest;
    private double highest = 10;

    LayerPanel(Session session) {
        this.session = session;
    }

    /** Returns the layer to paint. */
    int chosen(TerrainDocument document) {
        return Math.min(chosen, document.status().layers().size() - 1);
    }

    void draw(TerrainDocument document) {
        TerrainDocument.Status status = document.status();
        Ui.heading("Layers");
        // As if there were always a scrollbar: otherwise it would shrink the slots, go, and come back in every frame.
        float room = ImGui.getWindowWidth()
                - 2 * ImGui.getStyle().getWindowPaddingX()
                - ImGui.getStyle().getScrollbarSize();
        float side = (float) Math.floor(
                Math.min(Ui.em(6), (room - 3 * ImGui.getStyle().getItemSpacingX()) / Terrain.MOST_LAYERS));
        for (int slot = 0; slot < Terrain.MOST_LAYERS; slot++) {
            if (slot > 0) {
                ImGui.sameLine();
            }
            drawSlot(document, status, slot, Math.max(1, side));
        }
        withdrawMended(document, status.diagnostics());
        for (LayerDiagnostic diagnostic : status.diagnostics()) {
            Ui.paragraph(Theme.BAD, diagnostic.message());
            WidgetLog.item("diagnostic", diagnostic.message());
        }
        int index = Math.min(chosen, status.layers().size() - 1);
        drawLayer(document, index, status.layers().get(index));
        drawFill(document, index);
    }

    private void withdrawMended(TerrainDocument document, List<LayerDiagnostic> now) {
        if (document.equals(diagnosed)) {
            diagnostics.stream()
                    .filter(old -> !now.contains(old))
                    .forEach(old -> session.notices.withdraw(old.message()));
        }
        diagnosed = document;
        diagnostics = now;
    }

    private void drawSlot(TerrainDocument document, TerrainDocument.Status status, int slot, float side) {
        Pane face = new Pane(ImGui.getCursorScreenPosX(), ImGui.getCursorScreenPosY(), side, side);
        boolean pressed = ImGui.invisibleButton("slot " + slot, side, side + Ui.em(1.3));
        boolean filled = slot < status.layers().size();
        String material = filled ? status.layers().get(slot).material() : "";
        WidgetLog.item("slot " + slot, material);
        Ui.tip(filled ? "Layer " + slot + ": " + material : "Add a layer.");
        face.fill(Theme.BACKGROUND);
        if (slot < status.thumbnails().size()) {
            face.draw(bitmaps.get(slot).show(status.thumbnails().get(slot).pixels, Thumbnail.SIDE, true), 1);
        }
        boolean lit = slot == chosen(document);
        ImDrawList list = Ui.canvas();
        list.addRect(
                face.left(),
                face.top(),
                face.right(),
                face.bottom(),
                lit ? Theme.ACCENT : Theme.LINE,
                0,
                0,
                lit ? 3 : 1);
        list.pushClipRect(face.left(), face.bottom(), face.right(), face.bottom() + Ui.em(1.3), true);
        list.addText(
                face.left(),
                face.bottom() + Ui.em(0.25),
                lit ? Theme.TEXT : Theme.FAINT,
                filled ? material.replaceAll(".*[/:]|\\.\\w+$", "") : "+ add");
        list.popClipRect();
        if (pressed) {
            chosen = Math.min(slot, status.layers().size());
            if (!filled) {
                document.setLayer(chosen, TerrainLayer.BUILT_IN.get(chosen));
            }
        }
    }

    private void drawLayer(TerrainDocument document, int index, TerrainLayer saved) {
        if (tuningSent && !document.isBehind()) {
            tuning = null;
            tuningSent = false;
        }
        TerrainLayer layer = tuning == null ? saved : tuning;
        List<String> choices = Stream.concat(
                        TerrainLayer.BUILT_IN.stream().map(TerrainLayer::material), Stream.of("From a file\u2026"))
                .toList();
        String material = Ui.choice(
                "Material",
                layer.material(),
                choices,
                name -> name,
                "A built-in material, or one of the game's: a picture, or a PBR or Phong .j3m.");
        if (material.equals(choices.get(choices.size() - 1))) {
            session.chooser.choose(
                    new FileChooser.Request(
                            "Choose a material or a picture", List.of("j3m", "png", "jpg", "jpeg", "tga", "bmp"), null),
                    file -> use(document, file));
        } else if (!material.equals(layer.material())) {
            document.setLayer(index, TerrainLayer.of(material));
        }
        float repeat = (float) Ui.slider(
                "Repeat", layer.repeat(), 0.1, 100, "%.1f m", "The metres of ground that its textures cover once.");
        float porosity = (float) Ui.slider(
                "Porosity",
                layer.porosity(),
                0,
                1,
                "%.2f",
                "From 0, which shines when wet, to 1, which soaks and darkens.");
        if (repeat != layer.repeat() || porosity != layer.porosity()) {
            tuning = layer.withRepeat(repeat).withPorosity(porosity);
            tuningSent = false;
        } else if (tuning != null && !tuningSent && !ImGui.isAnyItemActive()) {
            document.setLayer(index, tuning);
            tuningSent = true;
        }
        if (Ui.cell(
                "Reload materials", 0, 2, false, "Read every layer's material and textures from their files again.")) {
            document.reload();
        }
        ImGui.beginDisabled(document.status().layers().size() == 1);
        if (Ui.cell("Remove layer", 1, 2, false, "Erase this layer everywhere, and free its slot.")) {
            document.edit(editor -> editor.removeLayer(index));
        }
        ImGui.endDisabled();
    }

    /** Gives the chosen layer a material from a file. Its path is kept from the terrain's folder, so that must be known first. */
    void use(TerrainDocument document, Path material) {
        Path terrain = document.home();
        if (terrain != null) {
            session.notices.resolve(this);
            ReferencedFiles.assetFolderOf(terrain)
                    .filter(assets -> !material.toAbsolutePath().normalize().startsWith(assets))
                    .ifPresent(assets -> session.notices.warn(
                            this,
                            material + " is outside " + assets + ", so the game will not find it; copy it there"));
            document.setLayer(
                    chosen(document), TerrainLayer.of(TerrainAssets.pathOf(material, new ReferencedFiles(terrain))));
        } else {
            session.dialogs.ask(
                    "Save the terrain first",
                    "A terrain finds its materials from its own folder. Save it inside the game's asset folder.",
                    new Dialogs.Answer("Save", () -> session.save(document, false, () -> use(document, material))),
                    new Dialogs.Answer("Cancel", () -> {}));
        }
    }

    private void drawFill(TerrainDocument document, int index) {
        Ui.heading("Fill");
        bySlope = Ui.check("By slope", bySlope, "Fill only where the slope is in a range.");
        ImGui.sameLine(Ui.em(7.6) + ImGui.getStyle().getWindowPaddingX());
        byHeight = Ui.check("By height", byHeight, "Fill only where the height is in a range.");
        if (bySlope) {
            leastSlope = Ui.slider("Least slope", leastSlope, 0, 90, "%.0f\u00b0", "Degrees from level.");
            mostSlope = Ui.slider("Most slope", mostSlope, 0, 90, "%.0f\u00b0", "Degrees from level.");
        }
        if (byHeight) {
            lowest = Ui.number("Lowest", lowest, 0.2, -Terrain.HIGHEST, Terrain.HIGHEST, "%.1f m", "In metres.");
            highest = Ui.number("Highest", highest, 0.2, -Terrain.HIGHEST, Terrain.HIGHEST, "%.1f m", "In metres.");
        }
        if (Ui.cell(
                "Fill with this layer",
                0,
                1,
                false,
                "Paint the whole terrain wherever the ranges allow, with a soft edge.")) {
            FillRule sloped = bySlope
                    ? FillRule.EVERYWHERE.withSlopes(
                            Math.min(leastSlope, mostSlope), Math.max(leastSlope, mostSlope), 8)
                    : FillRule.EVERYWHERE;
            FillRule rule =
                    byHeight ? sloped.withHeights(Math.min(lowest, highest), Math.max(lowest, highest), 2) : sloped;
            document.edit(editor -> editor.fill(index, rule));
        }
    }
}
