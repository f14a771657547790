package dev.petrichor.workshop.editor.terrain;

import dev.petrichor.terrain.Tool;

/** What a stroke can do, in the order of the keys 1 to 7. */
enum BrushMode {
    PAINT("Paint", false, "Add the chosen layer. Shift erases it."),
    ERASE("Erase", false, "Take the chosen layer away."),
    BLEND("Blend", false, "Blur the layers into each other."),
    RAISE("Raise", true, "Raise the ground. Shift lowers it."),
    LOWER("Lower", true, "Lower the ground."),
    FLATTEN("Flatten", true, "Draw the ground to the height at which the stroke begins."),
    SMOOTH("Smooth", true, "Blur the heights.");

    final String title;
    final boolean sculpts;
    final String meaning;

    BrushMode(String title, boolean sculpts, String meaning) {
        this.title = title;
        this.sculpts = sculpts;
        this.meaning = meaning;
    }

    /** Returns what it does with Shift held. */
    BrushMode reversed() {
        return switch (this) {
            case PAINT -> ERASE;
            case ERASE -> PAINT;
            case RAISE -> LOWER;
            case LOWER -> RAISE;
            case BLEND, FLATTEN, SMOOTH -> this;
        };
    }

    Tool tool(int layer, float height) {
        return switch (this) {
            case PAINT -> Tool.paint(layer);
            case ERASE -> Tool.erase(layer);
            case BLEND -> Tool.smoothWeights();
            case RAISE -> Tool.raise();
            case LOWER -> Tool.lower();
            case FLATTEN -> Tool.flatten(height);
            case SMOOTH -> Tool.smoothHeights();
        };
    }
}
