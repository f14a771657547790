package dev.petrichor.workshop.lab.terrain;

import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.lab.desk.Desk;
import dev.petrichor.workshop.lab.desk.TerrainForms;
import dev.petrichor.workshop.lab.desk.Workspace;
import dev.petrichor.workshop.lab.scene.TerrainWork;
import dev.petrichor.workshop.lab.surfaces.WeatherControls;
import dev.petrichor.workshop.lab.window.Dock;
import dev.petrichor.workshop.lab.window.Input;
import dev.petrichor.workshop.lab.window.Theme;
import dev.petrichor.workshop.lab.window.Ui;
import dev.petrichor.workshop.lab.work.Document;
import imgui.ImGui;
import imgui.flag.ImGuiDir;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The workspace in which ground is painted and sculpted, in any weather. */
public final class TerrainLab implements Workspace {
    private static final String VIEW = "View###terrain view";

    private final Desk desk;
    private final Painter painter;
    private final LayerPanel layers;
    private final WeatherControls weather;

    public TerrainLab(Desk desk, Input input) {
        this.desk = desk;
        painter = new Painter(input);
        layers = new LayerPanel(desk);
        weather = new WeatherControls(desk);
    }

    @Override
    public String title() {
        return "Terrain";
    }

    @Override
    public String hint() {
        return "Drag to paint; Escape cancels the stroke. 1 to 7 choose a brush, [ and ] its size. Right drag looks around.";
    }

    @Override
    public void layOut(Dock space) {
        Dock.Cut sides = space.cut(ImGuiDir.Left, Dock.column());
        sides.part().put("Ground", ImGuiDir.Down, 0.47).fill("Tools");
        sides.rest().fill(VIEW);
    }

    @Override
    public void draw() {
        TerrainWork work = desk.terrain();
        if (work != null) {
            painter.listen(work);
        }
        Ui.panel("Tools", true, () -> {
            drawFiles(work);
            if (work != null) {
                painter.drawSettings();
                drawHistory(work);
            }
            weather.drawPresets();
        });
        Ui.panel("Ground", true, () -> {
            if (work == null) {
                Ui.paragraph(
                        Theme.FAINT,
                        "This level has no terrain. Make one, import a heightmap or open a .terrain file.");
            } else {
                layers.draw(work);
            }
        });
        desk.view.draw(VIEW, sight -> {
            if (work != null) {
                painter.paint(sight, work, layers.chosen(work));
            }
        });
    }

    private void drawFiles(@Nullable TerrainWork work) {
        Ui.heading("Terrain");
        if (Ui.cell("New\u2026", 0, 3, false, "Level ground of any size.")) {
            TerrainForms.creating(desk);
        }
        if (Ui.cell("Import\u2026", 1, 3, false, "An 8-bit or 16-bit PNG, or square raw 16-bit heights.")) {
            desk.browseHeightmap();
        }
        if (Ui.cell("Sample", 2, 3, false, "The valley of sample:hills.")) {
            desk.open("sample:hills");
        }
        if (work != null) {
            desk.drawFileRow(work);
        }
    }

    private static void drawHistory(TerrainWork work) {
        ImGui.beginDisabled(!work.canUndo());
        if (Ui.cell("Undo", 0, 2, false, "Ctrl+Z")) {
            work.undo();
        }
        ImGui.endDisabled();
        ImGui.beginDisabled(!work.canRedo());
        if (Ui.cell("Redo", 1, 2, false, "Ctrl+Y or Ctrl+Shift+Z")) {
            work.redo();
        }
        ImGui.endDisabled();
    }

    /** Gives the chosen layer a material from a file. */
    public void useMaterial(Path file) {
        TerrainWork work = desk.terrain();
        if (work == null) {
            throw new Failure(file + ": a material is for a terrain's layer; open a terrain first");
        }
        layers.use(work, file);
    }

    @Override
    public @Nullable Document document() {
        return desk.terrain();
    }
}
