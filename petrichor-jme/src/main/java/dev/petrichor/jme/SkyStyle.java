package dev.petrichor.jme;

/** How a {@link WeatherSky} draws its clouds, sun and moon. */
public enum SkyStyle {
    /** Billowing clouds, and a round sun and moon. */
    SMOOTH,
    /** Clouds of boxes, and a square sun and moon, for a world of blocks. */
    BLOCKY
}
