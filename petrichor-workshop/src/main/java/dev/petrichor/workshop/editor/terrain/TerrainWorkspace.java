package dev.petrichor.workshop.editor.terrain;

import dev.petrichor.workshop.editor.authoring.PresetButtons;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.session.TerrainForms;
import dev.petrichor.workshop.editor.session.Workspace;
import dev.petrichor.workshop.editor.ui.Dock;
import dev.petrichor.workshop.editor.ui.Input;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.viewport.OpenLevel;
import dev.petrichor.workshop.editor.viewport.TerrainDocument;
import dev.petrichor.workshop.io.Failure;
import imgui.ImGui;
import imgui.flag.ImGuiDir;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The workspace in which ground is painted and sculpted, in any weather. */
public final class TerrainWorkspace extends Workspace {
    private static final String VIEW = "View###terrain view";

    private final Painter painter;
    private final LayerPanel layers;

    public TerrainWorkspace(Session session, Input input) {
        super(
                session,
                "Terrain",
                "Drag to paint; Escape cancels the stroke. 1 to 7 choose a brush, [ and ] its size. Right drag looks around.");
        painter = new Painter(input);
        layers = new LayerPanel(session);
    }

    @Override
    public void layOut(Dock space) {
        Dock.Cut sides = space.cut(ImGuiDir.Left, Dock.column());
        sides.part().put("Ground", ImGuiDir.Down, 0.47).fill("Tools");
        sides.rest().fill(VIEW);
    }

    @Override
    public void draw() {
        TerrainDocument document = session.terrain();
        if (document != null) {
            painter.listen(document);
        }
        Ui.panel("Tools", true, () -> {
            drawFiles(document);
            if (document != null) {
                painter.drawSettings();
                drawHistory(document);
            }
            PresetButtons.draw(session);
        });
        Ui.panel("Ground", true, () -> {
            if (document == null) {
                offerTerrain();
            } else {
                layers.draw(document);
            }
        });
        session.view.draw(VIEW, pointer -> {
            if (document != null) {
                painter.paint(pointer, document, layers.chosen(document));
            }
        });
    }

    private void offerTerrain() {
        OpenLevel level = session.level();
        if (level == null || !level.hasQuad) {
            Ui.paragraph(
                    Theme.FAINT, "This level has no terrain. Make one, import a heightmap or open a .terrain file.");
            return;
        }
        Ui.paragraph(
                Theme.FAINT,
                "This level has a TerrainQuad. You paint a copy of it, which is saved as a .terrain and takes its place in the game. The level's file stays as it is.");
        if (Ui.cell("Paint this terrain", 0, 1, true, "Copy its heights, its paint and its first four layers.")) {
            session.stage.copyQuad();
        }
    }

    private void drawFiles(@Nullable TerrainDocument document) {
        Ui.heading("Terrain");
        if (Ui.cell("New\u2026", 0, 3, false, "Level ground of any size.")) {
            TerrainForms.creating(session);
        }
        if (Ui.cell("Import\u2026", 1, 3, false, "An 8-bit or 16-bit PNG, or square raw 16-bit heights.")) {
            session.browseHeightmap();
        }
        if (Ui.cell("Sample", 2, 3, false, "The valley of sample:hills.")) {
            session.open("sample:hills");
        }
        if (document != null) {
            session.drawFileRow(document);
        }
    }

    private static void drawHistory(TerrainDocument document) {
        ImGui.beginDisabled(!document.canUndo());
        if (Ui.cell("Undo", 0, 2, false, "Ctrl+Z")) {
            document.undo();
        }
        ImGui.endDisabled();
        ImGui.beginDisabled(!document.canRedo());
        if (Ui.cell("Redo", 1, 2, false, "Ctrl+Y or Ctrl+Shift+Z")) {
            document.redo();
        }
        ImGui.endDisabled();
    }

    /** Returns whether a file that is dropped on the window is for a layer. A PNG is taken for a heightmap. */
    public static boolean isMaterial(String name) {
        return List.of("j3m", "jpg", "jpeg").contains(Session.extension(name));
    }

    /** Gives the chosen layer a material from a file. */
    public void useMaterial(Path file) {
        TerrainDocument document = session.terrain();
        if (document == null) {
            throw new Failure(file + ": a material is for a terrain's layer; open a terrain first");
        }
        layers.use(document, file);
    }

    @Override
    public @Nullable Document document() {
        return session.terrain();
    }
}
