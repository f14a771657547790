package dev.petrichor.art;

import java.util.Locale;

/** One factor of an {@link ArtDirection}. Each has a key and a range, from which an editor can make a slider. */
public enum ArtControl {
    /** The width of drops and flakes. Streaks lengthen, and splashes grow, by its root. From 0.25 to 4; the standard is 1. */
    DROP_SIZE(1, 0.25, 4),
    /** The light that drops, splashes and flakes add. Below 1 they fade and do not darken. From 0 to 4; the standard is 1. */
    DROP_BRIGHTNESS(1, 0, 4),
    /** The number of drops, splashes and flakes. Each whole step above 1 draws them once more. From 0 to 4; the standard is 1. */
    DROP_DENSITY(1, 0, 4),
    /** The mist, and the fog of rain and snow. At 0 the thin haze of distance is left. From 0 to 10; the standard is 1. */
    FOG_DENSITY(1, 0, 10),
    /** Roughly the area of level ground that puddles take. From 0 to 4; the standard is 1. */
    PUDDLE_COVER(1, 0, 4),
    /** The shine of wet surfaces outside puddles. At 0 they only darken. From 0 to 2; the standard is 1. */
    GLOSS(1, 0, 2),
    /** The water that wheels and feet throw up. From 0 to 4; the standard is 1. */
    SPRAY(1, 0, 4),
    /** How often drops land on the lens of a camera that faces the rain. From 0 to 4; the standard is 0, which is none. */
    LENS_DROPS(0, 0, 4);

    private final double standard;
    private final double least;
    private final double most;

    ArtControl(double standard, double least, double most) {
        this.standard = standard;
        this.least = least;
        this.most = most;
    }

    /** Returns its key in a file, such as {@code drop_size}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the least value allowed. */
    public double least() {
        return least;
    }

    /** Returns the greatest value allowed. */
    public double most() {
        return most;
    }

    double standard() {
        return standard;
    }
}
