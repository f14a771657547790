package dev.petrichor.workshop.editor.ui;

import imgui.ImGui;
import imgui.ImGuiViewport;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;
import imgui.type.ImString;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.lwjgl.glfw.GLFW;

/** Modal dialogs. One may open another, and is shown again when that has closed. Escape closes the top one. */
public final class Dialogs {
    private static final String ID = "###dialog";

    /** A way out of a question. */
    public record Answer(String label, Runnable action) {}

    private record Dialog(String title, float ems, BooleanSupplier body) {}

    private final List<Dialog> open = new ArrayList<>();

    /** Shows a dialog whose body is drawn in each frame until it returns true. */
    public void show(String title, float widthInEms, BooleanSupplier body) {
        open.add(new Dialog(title, widthInEms, body));
    }

    /** Asks a question. The first answer is the usual one, which Enter gives, and Escape gives the last. */
    public void ask(String title, String question, Answer... answers) {
        show(title, 28, () -> {
            Ui.paragraph(Theme.TEXT, question);
            WidgetLog.item("question", question);
            ImGui.dummy(0, Ui.em(0.5));
            for (int i = 0; i < answers.length; i++) {
                boolean keyed =
                        i == 0 ? entered() : i == answers.length - 1 && ImGui.isKeyPressed(GLFW.GLFW_KEY_ESCAPE, false);
                if (Ui.cell(answers[i].label(), i, answers.length, i == 0, "") || keyed) {
                    answers[i].action().run();
                    return true;
                }
            }
            return false;
        });
    }

    /** Draws a form's last row, and returns whether the dialog is over. */
    public static boolean confirm(String verb, boolean allowed, Runnable action) {
        ImGui.dummy(0, Ui.em(0.5));
        ImGui.beginDisabled(!allowed);
        boolean confirmed = Ui.cell(verb, 0, 2, true, "") || (allowed && entered());
        ImGui.endDisabled();
        if (confirmed) {
            action.run();
        }
        return Ui.cell("Cancel", 1, 2, false, "") || confirmed;
    }

    /** Returns whether Enter has just gone down. */
    public static boolean entered() {
        return ImGui.isKeyPressed(GLFW.GLFW_KEY_ENTER, false) || ImGui.isKeyPressed(GLFW.GLFW_KEY_KP_ENTER, false);
    }

    /** A line of text with the keyboard's focus, which comes back to it whenever nothing else is held. */
    public static void line(String label, ImString text) {
        String id = Ui.label(label, "");
        if (!ImGui.isAnyItemActive() && !ImGui.isAnyMouseDown()) {
            ImGui.setKeyboardFocusHere();
        }
        ImGui.inputText(id, text, ImGuiInputTextFlags.AutoSelectAll);
        WidgetLog.item(label, text.get());
        if (ImGui.isItemActive()) {
            WidgetLog.item("typing", label);
        }
    }

    public boolean isOpen() {
        return !open.isEmpty();
    }

    public void draw() {
        if (open.isEmpty()) {
            return;
        }
        Dialog top = open.get(open.size() - 1);
        if (!ImGui.isPopupOpen(ID)) {
            ImGui.openPopup(ID);
        }
        ImGuiViewport screen = ImGui.getMainViewport();
        ImGui.setNextWindowPos(screen.getCenterX(), screen.getCenterY(), ImGuiCond.Always, 0.5f, 0.55f);
        ImGui.setNextWindowSize(Ui.em(top.ems()), 0);
        ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, Ui.em(1.1), Ui.em(0.9));
        boolean shown = ImGui.beginPopupModal(top.title() + ID, ImGuiWindowFlags.NoResize | ImGuiWindowFlags.NoMove);
        ImGui.popStyleVar();
        if (shown) {
            boolean over = top.body().getAsBoolean() || ImGui.isKeyPressed(GLFW.GLFW_KEY_ESCAPE, false);
            WidgetLog.item("dialog", top.title());
            if (over) {
                open.remove(top);
                ImGui.closeCurrentPopup();
            }
            ImGui.endPopup();
        }
    }
}
