package dev.petrichor.workshop.editor.ui;

import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiHoveredFlags;
import imgui.flag.ImGuiSliderFlags;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The widgets of a form: a label on the left, a control on the right, and a tooltip on both. Each returns its value. */
public final class Ui {
    private static final float LABEL_EMS = 7.6f;

    private Ui() {}

    /** Returns a length in heights of the font, which follow the screen's density. */
    public static float em(double count) {
        return (float) count * ImGui.getTextLineHeight();
    }

    /** Returns a number with so many decimals. */
    public static String fixed(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }

    /** Returns a constant's name as words, as in "Wet response". */
    public static String words(Enum<?> constant) {
        String name = constant.name();
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Shows text as it is. ImGui's own calls would take a % in a file's name for a format. */
    public static void text(int colour, String text) {
        ImGui.pushStyleColor(ImGuiCol.Text, colour);
        ImGui.textUnformatted(text);
        ImGui.popStyleColor();
    }

    /** Shows text as wide as the panel. ImGui alone would also break a line at a decimal point. */
    public static void paragraph(int colour, String text) {
        float room = ImGui.getContentRegionAvailX() - 1;
        StringBuilder lines = new StringBuilder();
        String line = "";
        for (String word : text.split(" ", -1)) {
            if (!line.isEmpty() && widthOf(line + word) > room) {
                lines.append(line.stripTrailing()).append('\n');
                line = "";
            }
            line += word + " ";
        }
        ImGui.pushTextWrapPos(0);
        text(colour, lines + line.stripTrailing());
        ImGui.popTextWrapPos();
    }

    public static void heading(String title) {
        if (ImGui.getCursorPosY() > ImGui.getCursorStartPosY() + ImGui.getScrollY() + 1) {
            ImGui.dummy(0, em(0.3));
        }
        text(Theme.ACCENT, title.toUpperCase(Locale.ROOT));
        float y = ImGui.getItemRectMinY() + em(0.5);
        float right = ImGui.getCursorScreenPosX() + ImGui.getContentRegionAvailX();
        canvas().addLine(ImGui.getItemRectMaxX() + em(0.5), y, right, y, Theme.LINE);
    }

    /** Gives the last widget a tooltip, which waits for the pointer to rest so that it does not hide the next one. */
    public static void tip(String text) {
        if (Input.isPointerResting()) {
            tipAtOnce(text);
        }
    }

    /** Gives the last widget a tooltip that follows the pointer. */
    public static void tipAtOnce(String text) {
        if (!text.isEmpty() && ImGui.isItemHovered(ImGuiHoveredFlags.AllowWhenDisabled) && !ImGui.isItemActive()) {
            ImGui.pushStyleVar(ImGuiStyleVar.Alpha, 1);
            ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, em(0.6), em(0.4));
            ImGui.beginTooltip();
            ImGui.pushTextWrapPos(em(22));
            text(Theme.TEXT, text);
            ImGui.popTextWrapPos();
            ImGui.endTooltip();
            ImGui.popStyleVar(2);
        }
    }

    /** Begins a row, and returns the ID for its control. What follows ## is not shown, and a label that begins so takes no row. */
    public static String label(String label, String tip) {
        if (label.startsWith("##")) {
            return label;
        }
        ImGui.alignTextToFramePadding();
        text(Theme.FAINT, label.replaceFirst("##.*", ""));
        tip(tip);
        besideLabel();
        return "##" + label;
    }

    /** Puts the next control in the right column of the last widget's row. */
    public static void besideLabel() {
        ImGui.sameLine(ImGui.getStyle().getWindowPaddingX() + em(LABEL_EMS));
        ImGui.setNextItemWidth(-1);
    }

    private static void finish(String label, Object value, String tip) {
        WidgetLog.item(label, value);
        tip(tip);
    }

    public static void readout(String label, String value, String tip) {
        float left = ImGui.getCursorPosX();
        text(Theme.FAINT, label);
        tip(tip);
        ImGui.sameLine(left + em(LABEL_EMS));
        paragraph(Theme.TEXT, value);
        finish(label, value, tip);
    }

    /** Shows a share from 0 to 1 as a bar. */
    public static void meter(String label, double share, int colour, String tip) {
        label(label, tip);
        ImGui.pushStyleColor(ImGuiCol.PlotHistogram, Theme.fade(colour, 0.5));
        ImGui.progressBar((float) share, -1, 0, fixed(share, 2));
        ImGui.popStyleColor();
        finish(label, share, tip);
    }

    /** A slider. Its format is C's, and gives the unit and the precision. A wide positive range is logarithmic. */
    public static double slider(String label, double value, double least, double most, String format, String tip) {
        float[] held = {(float) value};
        int flags = ImGuiSliderFlags.AlwaysClamp | (least > 0 && most / least > 150 ? ImGuiSliderFlags.Logarithmic : 0);
        boolean moved = ImGui.sliderFloat(label(label, tip), held, (float) least, (float) most, format, flags);
        finish(label, value, tip + "\nCtrl+click to type.");
        // By way of text, so that 0.3 is saved as 0.3.
        return moved ? clamp(Double.parseDouble(Float.toString(held[0])), value, least, most) : value;
    }

    /** A number that is dragged, by some units for each pixel, or clicked and typed. */
    public static double number(
            String label, double value, double step, double least, double most, String format, String tip) {
        float[] held = {(float) value};
        boolean moved = ImGui.dragFloat(label(label, tip), held, (float) step, (float) least, (float) most, format);
        finish(label, value, tip + "\nDrag, or click to type.");
        return moved ? clamp(Double.parseDouble(Float.toString(held[0])), value, least, most) : value;
    }

    private static double clamp(double value, double before, double least, double most) {
        return Double.isNaN(value) ? before : Math.max(least, Math.min(most, value));
    }

    public static boolean check(String label, boolean value, String tip) {
        boolean flipped = ImGui.checkbox(label, value);
        finish(label, value, tip);
        return value != flipped;
    }

    /** A list that drops down. With a label that begins with ##, it takes no row of its own. */
    public static <T> T choice(String label, T value, List<T> choices, Function<T, String> name, String tip) {
        T chosen = value;
        if (ImGui.beginCombo(label(label, tip), name.apply(value))) {
            for (T each : choices) {
                if (ImGui.selectable(name.apply(each), each.equals(value))) {
                    chosen = each;
                }
                WidgetLog.item(label + "/" + name.apply(each), "");
            }
            ImGui.endCombo();
        } else {
            finish(label, name.apply(value), tip);
        }
        return chosen;
    }

    public static boolean button(String label, String tip) {
        return button(label, 0, false, tip);
    }

    /** A button of some width, or of its text's for 0. A lit one is the choice in force, or the usual answer. */
    public static boolean button(String label, float width, boolean lit, String tip) {
        if (lit) {
            ImGui.pushStyleColor(ImGuiCol.Button, Theme.CHOSEN);
            ImGui.pushStyleColor(ImGuiCol.ButtonHovered, Theme.mix(Theme.CHOSEN, Theme.ACCENT, 0.35));
        }
        boolean pressed = ImGui.button(label, width, 0);
        ImGui.popStyleColor(lit ? 2 : 0);
        finish(label, lit, tip);
        return pressed;
    }

    /** A button in a grid that fills the panel's width. Give it its place, counted from 0. */
    public static boolean cell(String label, int place, int across, boolean lit, String tip) {
        if (place % across != 0) {
            ImGui.sameLine();
        }
        int left = across - place % across;
        float width =
                (ImGui.getContentRegionAvailX() - (left - 1) * ImGui.getStyle().getItemSpacingX()) / left;
        return button(label, Math.max(1, (float) Math.floor(width)), lit, tip);
    }

    public static float widthOf(String text) {
        return ImGui.calcTextSize(text).x;
    }

    /** Writes on a dark plate over a picture, from the plate's top left, and returns the plate's width. */
    public static float plate(float x, float y, int colour, String text) {
        float width = widthOf(text) + em(0.8);
        canvas().addRectFilled(x, y, x + width, y + em(1.4), Theme.fade(Theme.BACKGROUND, 0.78), em(0.2));
        canvas().addText(x + em(0.4), y + em(0.2), colour, text);
        return width;
    }

    /** Draws a panel that can be docked. One that holds a picture has no margin. */
    public static void panel(String title, boolean margin, Runnable body) {
        if (!margin) {
            ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, 0, 0);
        }
        int still = ImGuiWindowFlags.NoScrollbar | ImGuiWindowFlags.NoScrollWithMouse;
        boolean visible = ImGui.begin(title, ImGuiWindowFlags.NoCollapse | (margin ? 0 : still));
        ImGui.popStyleVar(margin ? 0 : 1);
        if (visible && ImGui.getContentRegionAvailX() >= em(3) && ImGui.getWindowHeight() >= em(5)) {
            body.run();
        }
        ImGui.end();
    }

    /** Returns the list that shapes are added to, to be drawn over the current panel. */
    public static ImDrawList canvas() {
        return ImGui.getWindowDrawList();
    }
}
