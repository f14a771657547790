package dev.petrichor.workshop.lab;

import dev.petrichor.workshop.lab.desk.Desk;
import dev.petrichor.workshop.lab.desk.Workspace;
import dev.petrichor.workshop.lab.scene.OpenLevel;
import dev.petrichor.workshop.lab.shelter.ShelterLab;
import dev.petrichor.workshop.lab.surfaces.SurfaceLab;
import dev.petrichor.workshop.lab.terrain.TerrainLab;
import dev.petrichor.workshop.lab.weather.WeatherLab;
import dev.petrichor.workshop.lab.window.Dock;
import dev.petrichor.workshop.lab.window.Input;
import dev.petrichor.workshop.lab.window.Probe;
import dev.petrichor.workshop.lab.window.Theme;
import dev.petrichor.workshop.lab.window.Ui;
import dev.petrichor.workshop.lab.window.Window;
import dev.petrichor.workshop.lab.work.Document;
import dev.petrichor.workshop.lab.work.Errands;
import dev.petrichor.workshop.lab.work.Notices;
import dev.petrichor.workshop.lab.work.Recovery;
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
final class Shell {
    private static final int FIXED = ImGuiWindowFlags.NoDecoration
            | ImGuiWindowFlags.NoMove
            | ImGuiWindowFlags.NoDocking
            | ImGuiWindowFlags.NoFocusOnAppearing
            | ImGuiWindowFlags.NoScrollWithMouse;

    private final Desk desk;
    private final Window window;
    private final Recovery recovery;
    private final Menus menus;
    private final TerrainLab terrain;
    private final List<Workspace> workspaces;
    private final Set<Workspace> laidOut = new HashSet<>();
    private Workspace front;
    private boolean quitting;

    Shell(Desk desk, Window window, Recovery recovery) {
        this.desk = desk;
        this.window = window;
        this.recovery = recovery;
        terrain = new TerrainLab(desk, window.input());
        workspaces = List.of(new WeatherLab(desk), new SurfaceLab(desk), new ShelterLab(desk), terrain);
        front = workspaces.get(0);
        menus = new Menus(desk, window, laidOut::clear, this::askToQuit);
    }

    /** Returns whether the designer has quit, and nothing is still being written. */
    boolean isOver() {
        return quitting && !recovery.isCopying() && !desk.errands.isWriting();
    }

    private void askToQuit() {
        desk.afterSaving(desk.documents(), () -> quitting = true);
    }

    /** Opens a file that was named or dropped. */
    void open(String name) {
        desk.errands.later(() -> {
            if (Desk.extension(name).equals("j3m")) {
                terrain.useMaterial(Path.of(name));
            } else {
                desk.open(name);
            }
        });
    }

    void draw() {
        listen();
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
        desk.dialogs.draw();
        if (!ImGui.isAnyItemActive()) {
            desk.climate.rest();
            desk.surfaces.rest();
        }
        if (!quitting) {
            recovery.follow(desk.documents());
        }
        OpenLevel level = desk.level();
        window.setTitle((desk.documents().stream().anyMatch(Document::isModified) ? "* " : "")
                + (level == null ? "" : level.name + " - ") + "Petrichor Workshop");
    }

    private void listen() {
        window.input().takeDropped().forEach(this::open);
        if (window.takeCloseRequest() && !desk.dialogs.isOpen()) {
            askToQuit();
        }
        if (Input.tapped(GLFW.GLFW_KEY_SPACE)) {
            desk.dials.playing = !desk.dials.playing;
        }
        Document opened = desk.takeOpened();
        for (int i = 0; i < workspaces.size(); i++) {
            boolean called = !ImGui.isAnyMouseDown() && Input.tapped(GLFW.GLFW_KEY_F1 + i);
            if (called || (opened != null && opened.equals(workspaces.get(i).document()))) {
                front = workspaces.get(i);
            }
        }
    }

    private void drawTabs() {
        ImGui.dummy(Ui.em(1.5), 0);
        ImGui.pushStyleColor(ImGuiCol.Button, 0);
        for (int i = 0; i < workspaces.size(); i++) {
            Workspace workspace = workspaces.get(i);
            Document document = workspace.document();
            boolean modified = document != null && document.isModified();
            if (Ui.button(
                    workspace.title() + "##tab",
                    Ui.em(7.5),
                    workspace.equals(front),
                    "F" + (i + 1) + (modified ? "\nThere are unsaved changes." : ""))) {
                front = workspace;
            }
            if (modified) {
                ImGui.getWindowDrawList()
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
            int space = ImGui.getID(workspace.title());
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
        ImGui.pushStyleColor(ImGuiCol.WindowBg, Theme.WELL);
        ImGui.begin(name, FIXED | ImGuiWindowFlags.NoBringToFrontOnFocus);
        ImGui.popStyleColor();
        ImGui.popStyleVar(4);
    }

    private void drawStatus(float width, float top) {
        ImGui.setNextWindowPos(0, top);
        ImGui.setNextWindowSize(width, ImGui.getFrameHeight());
        begin("status", Ui.em(0.7), ImGui.getStyle().getFramePaddingY());
        List<Errands.Errand> running = desk.errands.running();
        String news = running.isEmpty() ? desk.notices.news() : running.get(0).label() + "\u2026";
        if (!running.isEmpty() && !Double.isNaN(running.get(0).progress())) {
            news += " " + Ui.fixed(100 * running.get(0).progress(), 0) + "%";
        }
        if (Ui.widthOf(front.hint() + news) + Ui.em(3) < width) {
            Ui.text(Theme.FAINT, front.hint());
            ImGui.sameLine();
        }
        ImGui.setCursorPosX(Math.max(Ui.em(0.7), width - Ui.widthOf(news) - Ui.em(0.7)));
        Ui.text(running.isEmpty() ? Theme.TEXT : Theme.WARM, news);
        Probe.item("status", news);
        Probe.item("busy", desk.errands.isBusy());
        Probe.item("recoverable", recovery.holds(desk.documents()));
        ImGui.end();
    }

    private void drawProblems(float width, float top) {
        List<Notices.Problem> problems = desk.notices.problems();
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
                desk.notices.dismiss(problem);
            }
            ImGui.sameLine();
            Ui.paragraph(problem.failed() ? Theme.TEXT : Theme.WARM, problem.text());
            Probe.item(problem.failed() ? "failure" : "warning", problem.text());
        }
        ImGui.end();
    }
}
