package dev.petrichor.workshop.editor;

import dev.petrichor.workshop.editor.authoring.WeatherWorkspace;
import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.model.Notices;
import dev.petrichor.workshop.editor.model.Recovery;
import dev.petrichor.workshop.editor.model.TextDocument;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.session.Workspace;
import dev.petrichor.workshop.editor.shelter.ShelterWorkspace;
import dev.petrichor.workshop.editor.surfaces.SurfaceWorkspace;
import dev.petrichor.workshop.editor.terrain.TerrainWorkspace;
import dev.petrichor.workshop.editor.ui.Dock;
import dev.petrichor.workshop.editor.ui.Input;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import dev.petrichor.workshop.editor.ui.Window;
import dev.petrichor.workshop.editor.viewport.OpenLevel;
import dev.petrichor.workshop.editor.weather.WeatherLab;
import imgui.ImGui;
import imgui.ImGuiViewport;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiDockNodeFlags;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lwjgl.glfw.GLFW;

/** The frame around the workspaces: their tabs and dock spaces, the problems, and the status bar. */
final class MainFrame {
    private static final int FIXED = ImGuiWindowFlags.NoDecoration
            | ImGuiWindowFlags.NoMove
            | ImGuiWindowFlags.NoDocking
            | ImGuiWindowFlags.NoFocusOnAppearing
            | ImGuiWindowFlags.NoScrollWithMouse;

    private final Session session;
    private final Window window;
    private final Recovery recovery;
    private final Menus menus;
    private final TerrainWorkspace terrain;
    private final List<Workspace> workspaces;
    private final Set<Workspace> laidOut = new HashSet<>();
    private Workspace front;
    private boolean quitting;

    MainFrame(Session session, Window window, Recovery recovery) {
        this.session = session;
        this.window = window;
        this.recovery = recovery;
        terrain = new TerrainWorkspace(session, window.input());
        workspaces = List.of(
                new WeatherWorkspace(session),
                new WeatherLab(session),
                new SurfaceWorkspace(session),
                new ShelterWorkspace(session),
                terrain);
        front = workspaces.get(0);
        menus = new Menus(session, window, laidOut::clear, this::askToQuit);
    }

    /** Takes the titles of the workspaces that a restored layout describes, and of the one to show. */
    void restore(List<String> arranged, String shown) {
        for (Workspace workspace : workspaces) {
            if (arranged.contains(workspace.title)) {
                laidOut.add(workspace);
            }
            front = workspace.title.equals(shown) ? workspace : front;
        }
    }

    List<String> arranged() {
        return workspaces.stream()
                .filter(laidOut::contains)
                .map(workspace -> workspace.title)
                .toList();
    }

    String inFront() {
        return front.title;
    }

    /** Returns whether the designer has quit, and nothing is still being written. */
    boolean isOver() {
        return quitting && !recovery.isCopying() && !session.tasks.isWriting();
    }

    private void askToQuit() {
        session.afterSaving(session.documents(), () -> quitting = true);
    }

    /** Opens a file that was named or dropped. */
    void open(String name) {
        session.tasks.later(() -> {
            if (TerrainWorkspace.isMaterial(name)) {
                terrain.useMaterial(Path.of(name));
            } else {
                session.open(name);
            }
        });
    }

    void draw() {
        listen();
        session.choice.follow();
        if (ImGui.beginMainMenuBar()) {
            menus.draw(front.document());
            drawTabs();
            ImGui.endMainMenuBar();
        }
        ImGuiViewport screen = ImGui.getMainViewport();
        float top = ImGui.getFrameHeight();
        float bottom = screen.getSizeY() - ImGui.getFrameHeight();
        drawDocks(screen.getSizeX(), top, bottom);
        front.draw();
        drawStatus(screen.getSizeX(), bottom);
        drawProblems(screen.getSizeX(), top);
        session.dialogs.draw();
        if (!ImGui.isAnyItemActive()) {
            session.texts().forEach(TextDocument::endStep);
        }
        if (!quitting) {
            recovery.follow(session.documents());
        }
        OpenLevel level = session.level();
        window.setTitle((session.documents().stream().anyMatch(Document::isModified) ? "* " : "")
                + (level == null ? "" : level.name + " - ") + "Petrichor Workshop");
    }

    private void listen() {
        window.input().takeDropped().forEach(this::open);
        if (window.takeCloseRequest() && !session.dialogs.isOpen()) {
            askToQuit();
        }
        if (Input.tapped(GLFW.GLFW_KEY_SPACE)) {
            session.settings.playing = !session.settings.playing;
        }
        if (Input.tapped(GLFW.GLFW_KEY_ESCAPE)) {
            session.stage.cancel();
        }
        Document opened = session.takeOpened();
        for (int i = 0; i < workspaces.size(); i++) {
            boolean called = !ImGui.isAnyMouseDown() && Input.tapped(GLFW.GLFW_KEY_F1 + i);
            if (called || (opened != null && workspaces.get(i).documents().contains(opened))) {
                front = workspaces.get(i);
            }
        }
    }

    private void drawTabs() {
        ImGui.dummy(Ui.em(1.5), 0);
        ImGui.pushStyleColor(ImGuiCol.Button, 0);
        for (int i = 0; i < workspaces.size(); i++) {
            Workspace workspace = workspaces.get(i);
            boolean modified = workspace.documents().stream().anyMatch(Document::isModified);
            if (Ui.button(
                    workspace.title + "##tab",
                    Ui.em(7.5),
                    workspace.equals(front),
                    "F" + (i + 1) + (modified ? "\nThere are unsaved changes." : ""))) {
                front = workspace;
            }
            if (modified) {
                Ui.canvas()
                        .addCircleFilled(
                                ImGui.getItemRectMaxX() - Ui.em(0.5),
                                ImGui.getItemRectMinY() + Ui.em(0.78),
                                Ui.em(0.18),
                                Theme.WARM);
            }
        }
        ImGui.popStyleColor();
    }

    private void drawDocks(float width, float top, float bottom) {
        ImGui.setNextWindowPos(0, top);
        ImGui.setNextWindowSize(width, bottom - top);
        begin("docks", 0, 0);
        for (Workspace workspace : workspaces) {
            int space = ImGui.getID(workspace.title);
            if (workspace.equals(front) && laidOut.add(workspace)) {
                Dock dock = Dock.afresh(space, width, bottom - top);
                workspace.layOut(dock);
                dock.finish();
            }
            if (laidOut.contains(workspace)) {
                ImGui.dockSpace(space, 0, 0, workspace.equals(front) ? 0 : ImGuiDockNodeFlags.KeepAliveOnly);
            }
        }
        ImGui.end();
    }

    private static void begin(String name, float across, float down) {
        ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, across, down);
        ImGui.pushStyleVar(ImGuiStyleVar.WindowRounding, 0);
        ImGui.pushStyleVar(ImGuiStyleVar.WindowBorderSize, 0);
        ImGui.pushStyleVar(ImGuiStyleVar.WindowMinSize, 1, 1);
        ImGui.pushStyleColor(ImGuiCol.WindowBg, Theme.BACKGROUND);
        ImGui.begin(name, FIXED | ImGuiWindowFlags.NoBringToFrontOnFocus);
        ImGui.popStyleColor();
        ImGui.popStyleVar(4);
    }

    private void drawStatus(float width, float top) {
        ImGui.setNextWindowPos(0, top);
        ImGui.setNextWindowSize(width, ImGui.getFrameHeight());
        begin("status", Ui.em(0.7), ImGui.getStyle().getFramePaddingY());
        List<BackgroundTasks.Task> running = session.tasks.running();
        String news =
                running.isEmpty() ? session.notices.news() : running.get(0).label() + "\u2026";
        if (!running.isEmpty() && !Double.isNaN(running.get(0).progress())) {
            news += " " + Ui.fixed(100 * running.get(0).progress(), 0) + "%";
        }
        if (session.stage.isLoading()) {
            if (ImGui.smallButton("Cancel opening")) {
                session.stage.cancel();
            }
            WidgetLog.item("Cancel opening", "");
            Ui.tip("Escape");
            ImGui.sameLine();
        } else if (Ui.widthOf(front.hint + news) + Ui.em(3) < width) {
            Ui.text(Theme.FAINT, front.hint);
            ImGui.sameLine();
        }
        ImGui.setCursorPosX(Math.max(Ui.em(0.7), width - Ui.widthOf(news) - Ui.em(0.7)));
        Ui.text(running.isEmpty() ? Theme.TEXT : Theme.WARM, news);
        WidgetLog.item("status", news);
        WidgetLog.item("busy", session.tasks.isBusy());
        WidgetLog.item("recoverable", recovery.holds(session.documents()));
        ImGui.end();
    }

    private void drawProblems(float width, float top) {
        List<Notices.Problem> problems = session.notices.problems();
        if (problems.isEmpty()) {
            return;
        }
        ImGui.setNextWindowPos(width / 2, top + Ui.em(4.2), ImGuiCond.Always, 0.5f, 0);
        ImGui.setNextWindowSize(Math.min(0.5f * width, Ui.em(44)), 0);
        ImGui.pushStyleColor(ImGuiCol.WindowBg, Theme.rgb(0x2b2426));
        ImGui.pushStyleColor(
                ImGuiCol.Border, problems.stream().anyMatch(Notices.Problem::failed) ? Theme.BAD : Theme.WARM);
        ImGui.begin("problems", FIXED);
        ImGui.popStyleColor(2);
        for (int i = 0; i < problems.size(); i++) {
            Notices.Problem problem = problems.get(i);
            if (Ui.button("Dismiss##" + i, "")) {
                session.notices.dismiss(problem);
            }
            ImGui.sameLine();
            Ui.paragraph(problem.failed() ? Theme.TEXT : Theme.WARM, problem.text());
            WidgetLog.item(problem.failed() ? "failure" : "warning", problem.text());
        }
        ImGui.end();
    }
}
