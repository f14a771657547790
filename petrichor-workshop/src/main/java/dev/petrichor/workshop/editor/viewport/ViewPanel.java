package dev.petrichor.workshop.editor.viewport;

import com.jme3.math.Vector3f;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.weather.Climate;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.workshop.editor.model.TextDocument;
import dev.petrichor.workshop.editor.model.ViewSettings;
import dev.petrichor.workshop.editor.ui.Bitmap;
import dev.petrichor.workshop.editor.ui.Input;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import dev.petrichor.workshop.level.Viewpoint;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiMouseButton;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The panel that shows the scene's pictures, and moves its camera. Every workspace docks it under a title of its own. */
public final class ViewPanel {
    /**
     * What a workspace needs to draw over the picture and to take clicks on it.
     *
     * @param eye the camera of the picture on show, which may trail the one asked for
     * @param clicked whether the left button has just gone down on it, other than to orbit
     */
    public record PointerState(PaneCamera eye, boolean hovered, boolean clicked) {}

    private final RenderThread scene;
    private final ViewSettings settings;
    private final TextDocument<Climate> climate;
    private final TextDocument<SurfaceSheet> surfaces;
    private final Bitmap bitmap = new Bitmap();
    private @Nullable OpenLevel level;
    private Viewpoint home = new Viewpoint("", Vector3f.ZERO, Vector3f.UNIT_X);
    private Viewpoint viewpoint = home;

    public ViewPanel(
            RenderThread scene,
            ViewSettings settings,
            TextDocument<Climate> climate,
            TextDocument<SurfaceSheet> surfaces) {
        this.scene = scene;
        this.settings = settings;
        this.climate = climate;
        this.surfaces = surfaces;
    }

    /** Shows another level: from its first viewpoint, or from where the camera is. */
    public void open(OpenLevel opened, boolean cameraStays) {
        level = opened;
        home = opened.viewpoints.get(0);
        viewpoint = cameraStays ? viewpoint : home;
    }

    /** Returns the eye and the target as six numbers, or none before a level is open. */
    public List<Float> camera() {
        Vector3f eye = viewpoint.eye();
        Vector3f target = viewpoint.target();
        return level == null ? List.of() : List.of(eye.x, eye.y, eye.z, target.x, target.y, target.z);
    }

    /** Goes back to what {@link #camera} returned. */
    public void restore(List<Float> camera) {
        if (camera.size() == 6
                && !camera.equals(camera())
                && !camera.subList(0, 3).equals(camera.subList(3, 6))) {
            viewpoint = new Viewpoint(
                    "",
                    new Vector3f(camera.get(0), camera.get(1), camera.get(2)),
                    new Vector3f(camera.get(3), camera.get(4), camera.get(5)));
        }
    }

    /** Draws the panel, and lets a workspace draw over it. */
    public void draw(String title, Consumer<PointerState> overlay) {
        Ui.panel(title, false, () -> {
            if (level == null) {
                Pane pane = Pane.rest("view");
                pane.fill(Theme.BACKGROUND);
                pane.say("Open a level, or drop one here");
            } else {
                drawBar(level);
                drawPicture(level, overlay);
            }
        });
    }

    private void drawBar(OpenLevel shown) {
        ImGui.setCursorPos(Ui.em(0.4), ImGui.getCursorPosY() + Ui.em(0.3));
        ImGui.setNextItemWidth(Ui.em(7));
        if (ImGui.beginCombo("##viewpoint", viewpoint.name().isEmpty() ? "free camera" : viewpoint.name())) {
            for (Viewpoint each : shown.viewpoints) {
                if (ImGui.selectable(each.name(), each.equals(viewpoint))) {
                    home = each;
                    viewpoint = each;
                }
                WidgetLog.item("viewpoint/" + each.name(), "");
            }
            ImGui.endCombo();
        } else {
            WidgetLog.item("viewpoint", viewpoint.name());
            Ui.tip(Navigation.HELP);
        }
        ImGui.sameLine();
        String options = "--camera=" + triple(viewpoint.eye()) + " --look-at=" + triple(viewpoint.target());
        if (Ui.button("Copy camera", "Copy this view as options for petrichor render:\n" + options)) {
            ImGui.setClipboardText(options);
        }
        WidgetLog.item("camera", options);
        ImGui.sameLine();
        Conditions.Spell spell = settings.spell;
        Ui.text(
                Theme.FAINT,
                (spell == null
                                ? "Natural weather over "
                                        + climate.get()
                                                .biomeOrDefault(settings.biome)
                                                .name()
                                : spell.title())
                        + (settings.playing ? "" : ", paused"));
    }

    private static String triple(Vector3f point) {
        return Ui.fixed(point.x, 3) + "," + Ui.fixed(point.y, 3) + "," + Ui.fixed(point.z, 3);
    }

    private void drawPicture(OpenLevel shown, Consumer<PointerState> overlay) {
        Pane pane = Pane.rest("view");
        boolean hovered = ImGui.isItemHovered();
        boolean clicked =
                ImGui.isItemClicked(ImGuiMouseButton.Left) && !ImGui.getIO().getKeyAlt();
        viewpoint = Input.tapped(GLFW.GLFW_KEY_F) ? home : Navigation.fly(Navigation.steer(viewpoint, pane), pane);
        float density = ImGui.getIO().getDisplayFramebufferScaleX();
        scene.show(new FrameRequest(
                shown,
                settings.quality,
                settings.conditions(climate.get()),
                settings.clock,
                settings.playing,
                settings.hour,
                surfaces.get(),
                Set.copyOf(settings.effects),
                viewpoint,
                Math.round(pane.width() * density),
                Math.round(pane.height() * density)));
        RenderThread.Picture picture = scene.upload(bitmap);
        pane.fill(Theme.BACKGROUND);
        if (picture == null || !picture.request().level().equals(shown)) {
            WidgetLog.item("picture", "none");
            pane.say("Baking the shelter and compiling shaders\u2026");
            return;
        }
        WidgetLog.item("picture", scene.isAtRest() ? "complete" : "draft");
        // A picture made for another shape of pane keeps its own.
        float half =
                pane.height() * picture.request().width() / picture.request().height() / 2;
        ImDrawList list = Ui.canvas();
        list.pushClipRect(pane.left(), pane.top(), pane.right(), pane.bottom(), true);
        list.addImage(bitmap.id(), pane.x(0.5) - half, pane.top(), pane.x(0.5) + half, pane.bottom(), 0, 1, 1, 0);
        overlay.accept(new PointerState(PaneCamera.of(picture.request().viewpoint(), pane), hovered, clicked));
        if (!settings.playing && !scene.isAtRest()) {
            list.addCircleFilled(pane.right() - Ui.em(0.8), pane.top() + Ui.em(0.8), Ui.em(0.25), Theme.WARM);
        }
        list.popClipRect();
    }
}
