package dev.petrichor.weather.internal;

/** How lightning and its thunder carry. */
public final class Lightning {
    /** The metres from which a strike is seen and heard. */
    public static final double RANGE = 4000;

    /** In m/s. */
    public static final double SPEED_OF_SOUND = 343;

    private Lightning() {}
}
