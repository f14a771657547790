package dev.petrichor.workshop.editor.ui;

import imgui.ImGui;
import imgui.type.ImInt;

/** A part of a workspace's first layout. */
public record Dock(int node) {
    /** What was cut off, and what is left. */
    public record Cut(Dock part, Dock rest) {}

    /** Empties the layout of a dock space. */
    public static Dock afresh(int space, float width, float height) {
        imgui.internal.ImGui.dockBuilderRemoveNode(space);
        imgui.internal.ImGui.dockBuilderAddNode(space, imgui.internal.flag.ImGuiDockNodeFlags.DockSpace);
        imgui.internal.ImGui.dockBuilderSetNodeSize(space, width, height);
        return new Dock(space);
    }

    /** Returns the share of the window's width that a column of controls needs. */
    public static double column() {
        return Math.min(0.3, Ui.em(21.5) / ImGui.getMainViewport().getSizeX());
    }

    /** Cuts a share off one side, which is an {@code ImGuiDir}. */
    public Cut cut(int side, double share) {
        ImInt part = new ImInt();
        ImInt rest = new ImInt();
        imgui.internal.ImGui.dockBuilderSplitNode(node, side, (float) share, part, rest);
        return new Cut(new Dock(part.get()), new Dock(rest.get()));
    }

    /** Docks a panel on one side, and returns what is left. */
    public Dock put(String panel, int side, double share) {
        Cut cut = cut(side, share);
        cut.part().fill(panel);
        return cut.rest();
    }

    public void fill(String panel) {
        imgui.internal.ImGui.dockBuilderDockWindow(panel, node);
    }

    public void finish() {
        imgui.internal.ImGui.dockBuilderFinish(node);
    }
}
