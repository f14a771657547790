package dev.petrichor.workshop.editor.shelter;

import dev.petrichor.shelter.RainShadow;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.ui.Ui;
import imgui.ImGui;

/** What the overlay and the slices colour by. */
enum Quantity {
    SOLIDS("Every voxel that a triangle touches."),
    SHADOW("Where the rain reaches, from the direction below."),
    COVER("How enclosed the air is, whatever the wind. Sound and wind use this.");

    static final int SOLID = Theme.rgb(0xd5d9e0);

    private static final int WET = Theme.rgb(0x2f7fd0);
    private static final int DRY = Theme.rgb(0xf0b04c);
    private static final int INDOORS = Theme.rgb(0xd9534a);

    final String meaning;

    Quantity(String meaning) {
        this.meaning = meaning;
    }

    /** Returns the colour of a point in the air. */
    int colourAt(RainShadow shadow, double x, double y, double z) {
        return switch (this) {
            case SOLIDS -> Theme.BACKGROUND;
            case SHADOW -> Theme.mix(DRY, WET, shadow.exposureAt(x, y, z));
            case COVER ->
                switch (shadow.map().coverAt(x, y, z)) {
                    case OPEN -> WET;
                    case OVERHANG -> DRY;
                    case INTERIOR -> INDOORS;
                };
        };
    }

    void drawKey() {
        swatch(SOLID, "Solid");
        if (this != SOLIDS) {
            ImGui.sameLine();
            swatch(WET, this == SHADOW ? "Rain" : "Open");
            ImGui.sameLine();
            swatch(DRY, this == SHADOW ? "Dry" : "Overhang");
        }
        if (this == COVER) {
            ImGui.sameLine();
            swatch(INDOORS, "Interior");
        }
    }

    private static void swatch(int colour, String name) {
        float x = ImGui.getCursorScreenPosX();
        float y = ImGui.getCursorScreenPosY() + ImGui.getStyle().getFramePaddingY();
        Ui.canvas().addRectFilled(x, y + Ui.em(0.15), x + Ui.em(0.7), y + Ui.em(0.85), colour);
        ImGui.dummy(Ui.em(0.6), Ui.em(1));
        ImGui.sameLine();
        Ui.text(Theme.FAINT, name);
    }
}
