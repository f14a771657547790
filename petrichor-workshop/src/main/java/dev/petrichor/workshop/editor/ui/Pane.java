package dev.petrichor.workshop.editor.ui;

import imgui.ImGui;
import imgui.flag.ImGuiButtonFlags;

/** A rectangle of the window, in points, on which a panel draws by itself. */
public record Pane(float left, float top, float width, float height) {
    /** The binding's own flag for the left button is 0, where ImGui's is 1. */
    private static final int ANY_BUTTON = 1 | ImGuiButtonFlags.MouseButtonRight | ImGuiButtonFlags.MouseButtonMiddle;

    /** Takes the rest of the panel as one widget, which any button of the pointer can hold. */
    public static Pane rest(String name) {
        float left = ImGui.getCursorScreenPosX();
        float top = ImGui.getCursorScreenPosY();
        Pane pane = new Pane(left, top, (float) Math.floor(Math.max(8, ImGui.getContentRegionAvailX())), (float)
                Math.floor(Math.max(8, ImGui.getContentRegionAvailY())));
        ImGui.invisibleButton(name, pane.width, pane.height, ANY_BUTTON);
        WidgetLog.item(name, "");
        return pane;
    }

    public float right() {
        return left + width;
    }

    public float bottom() {
        return top + height;
    }

    /** Returns the point that is a share of the way across. */
    public float x(double share) {
        return left + (float) share * width;
    }

    /** Returns the point that is a share of the way down. */
    public float y(double share) {
        return top + (float) share * height;
    }

    /** Returns how far across a point is, from 0 to 1 within the pane. */
    public float across(float x) {
        return (x - left) / width;
    }

    public float down(float y) {
        return (y - top) / height;
    }

    public void fill(int colour) {
        Ui.canvas().addRectFilled(left, top, right(), bottom(), colour);
    }

    public void draw(Bitmap picture, double opacity) {
        Ui.canvas().addImage(picture.id(), left, top, right(), bottom(), 0, 0, 1, 1, Theme.fade(-1, opacity));
    }

    /** Writes a line in the middle. */
    public void say(String text) {
        Ui.canvas().addText(Math.round(x(0.5) - Ui.widthOf(text) / 2), Math.round(y(0.5)), Theme.FAINT, text);
    }
}
