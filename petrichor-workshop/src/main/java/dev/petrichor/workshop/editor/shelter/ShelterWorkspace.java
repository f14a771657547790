package dev.petrichor.workshop.editor.shelter;

import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.workshop.editor.model.BackgroundValue;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.session.Workspace;
import dev.petrichor.workshop.editor.ui.Bitmap;
import dev.petrichor.workshop.editor.ui.Dock;
import dev.petrichor.workshop.editor.ui.FileChooser;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import dev.petrichor.workshop.editor.viewport.OpenLevel;
import dev.petrichor.workshop.editor.viewport.PaneCamera;
import dev.petrichor.workshop.editor.viewport.ViewPanel;
import dev.petrichor.workshop.io.AtlasFiles;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.io.ShelterSlices;
import imgui.ImGui;
import imgui.flag.ImGuiDir;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The workspace in which a level's shelter map is baked, looked at and exported. */
public final class ShelterWorkspace extends Workspace {
    private static final String VIEW = "View###shelter view";

    private final SlicePanel slices;
    private final BackgroundValue<Overlay.Key, Overlay> overlays;
    private final Bitmap bitmap = new Bitmap();
    private BakePanel panel = new BakePanel();
    private @Nullable BakeState bakeState;
    private @Nullable RainShadow shadow;
    private Quantity quantity = Quantity.SHADOW;
    private double opacity = 0.7;
    private double slant;
    private double heading = 90;

    public ShelterWorkspace(Session session) {
        super(
                session,
                "Shelter",
                "Bake, then look for rain where it should be dry. Click the view to cut the slice there.");
        slices = new SlicePanel(session.tasks);
        overlays = new BackgroundValue<>(session.tasks, Overlay::new);
    }

    @Override
    public void layOut(Dock space) {
        Dock.Cut sides = space.cut(ImGuiDir.Right, Dock.column());
        sides.part().put("Objects", ImGuiDir.Down, 0.36).fill("Shelter map");
        sides.rest().put("Slice", ImGuiDir.Down, 0.36).fill(VIEW);
    }

    @Override
    public void draw() {
        OpenLevel level = session.level();
        if (level != null && (bakeState == null || !bakeState.level.equals(level))) {
            Optional.ofNullable(bakeState).ifPresent(BakeState::cancel);
            bakeState = new BakeState(session, level);
            panel = new BakePanel();
        }
        BakeState.Baked baked = bakeState == null ? null : bakeState.baked();
        follow(baked);
        Ui.panel("Shelter map", true, () -> drawSettings(baked));
        Ui.panel("Objects", true, () -> Optional.ofNullable(bakeState).ifPresent(panel::drawParts));
        Ui.panel("Slice", true, () -> {
            if (baked != null && shadow != null) {
                slices.draw(
                        shadow,
                        quantity,
                        baked.request()
                                .triangles()
                                .box
                                .intersection(baked.request().bounds()));
            } else {
                Pane.rest("slice").say("Bake to see slices");
            }
        });
        session.view.draw(VIEW, pointer -> drawOver(pointer, baked));
    }

    private void follow(BakeState.@Nullable Baked baked) {
        double slope = Math.tan(Math.toRadians(slant));
        RainDirection direction = RainDirection.of(
                slope * Math.sin(Math.toRadians(heading)), -1, -slope * Math.cos(Math.toRadians(heading)));
        if (baked == null) {
            shadow = null;
        } else if (shadow == null
                || !shadow.map().equals(baked.map())
                || !shadow.direction().equals(direction)) {
            shadow = baked.map().shadow(direction);
        }
    }

    private void drawSettings(BakeState.@Nullable Baked baked) {
        Ui.heading("Bake");
        if (Ui.cell("Open a level\u2026", 0, 1, false, "Ctrl+O")) {
            session.browse();
        }
        BakeState current = bakeState;
        if (current == null) {
            return;
        }
        panel.draw(current, done -> {
            if (baked == null) {
                slices.lookAt(
                        current.level.viewpoints.get(0).target(),
                        done.request().triangles().box.longestSide());
            }
        });
        ImGui.beginDisabled(baked == null);
        Ui.heading("Export");
        if (Ui.cell("Shelter\u2026", 0, 2, false, "The .shelter file that a game, a server or petrichor query loads.")
                && baked != null) {
            export("shelter", (file, progress) -> OutputFile.write(file, out -> ShelterFile.write(baked.map(), out)));
        }
        RainShadow cast = shadow;
        if (Ui.cell(
                        "Atlas\u2026",
                        1,
                        2,
                        false,
                        "Every slice in one PNG, for this direction of rain, with its layout as JSON beside it.")
                && cast != null) {
            export(
                    "png",
                    (file, progress) -> AtlasFiles.write(ShelterSlices.paint(cast, progress), cast.direction(), file));
        }
        Ui.heading("Show");
        int place = 0;
        for (Quantity each : Quantity.values()) {
            if (Ui.cell(Ui.words(each), place++, 3, each == quantity, each.meaning)) {
                quantity = each;
            }
        }
        opacity = Ui.slider("Overlay", opacity, 0, 1, "%.2f", "The opacity of the voxels over the view, from 0 to 1.");
        slant = Ui.slider("Rain slant", slant, 0, 59, "%.0f\u00b0", "Degrees from straight down.");
        heading = Ui.slider(
                "Rain heading",
                heading,
                0,
                360,
                "%.0f\u00b0",
                "The way it travels, in degrees: 0 is along -Z, and 90 along +X.");
        ImGui.endDisabled();
    }

    private void export(String extension, BiConsumer<Path, DoubleConsumer> writer) {
        BakeState exported = Objects.requireNonNull(bakeState);
        String level = exported.level.name.replaceAll(".*[/\\\\:]|\\.\\w+$", "");
        String name = level + (extension.equals("png") ? "-atlas." : ".") + extension;
        session.chooser.choose(
                new FileChooser.Request("Export", List.of(extension), name),
                file -> exported.follow(session.tasks.write(
                        file,
                        progress -> writer.accept(file, progress),
                        () -> session.notices.tell("Exported " + file))));
    }

    private void drawOver(ViewPanel.PointerState pointer, BakeState.@Nullable Baked baked) {
        PaneCamera eye = pointer.eye();
        if (baked != null && shadow != null) {
            Overlay overlay =
                    opacity == 0 ? null : overlays.exactly(new Overlay.Key(baked.solids(), shadow, quantity, eye));
            if (overlay != null) {
                eye.pane().draw(bitmap.show(overlay.pixels, overlay.width, true), opacity);
                WidgetLog.item("overlay", quantity);
            }
            slices.outline(eye);
            if (pointer.clicked()) {
                Ray ray = eye.ray(ImGui.getMousePosX(), ImGui.getMousePosY());
                session.tasks.start(
                        "", progress -> Overlay.cast(baked.solids(), ray.origin, ray.direction), distance -> {
                            if (Float.isFinite(distance)) {
                                slices.moveTo(ray.direction.mult(distance).addLocal(ray.origin));
                            }
                        });
            }
        }
        if (bakeState != null && !bakeState.bounds.equals(Bounds.EVERYWHERE)) {
            for (int corner = 0; corner < 8; corner++) {
                for (int axis = 1; axis < 8; axis *= 2) {
                    if ((corner & axis) == 0) {
                        eye.line(
                                corner(bakeState.bounds, corner),
                                corner(bakeState.bounds, corner | axis),
                                Theme.GOOD,
                                1.5f);
                    }
                }
            }
        }
    }

    private static Vector3f corner(Bounds box, int bits) {
        return new Vector3f(
                (bits & 1) == 0 ? box.minX() : box.maxX(),
                (bits & 2) == 0 ? box.minY() : box.maxY(),
                (bits & 4) == 0 ? box.minZ() : box.maxZ());
    }

    @Override
    public @Nullable Document document() {
        return null;
    }
}
