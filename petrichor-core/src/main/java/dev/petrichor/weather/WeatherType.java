package dev.petrichor.weather;

/** What falls from the sky. */
public enum WeatherType {
    /** Nothing, though the sky may be cloudy. */
    CLEAR,
    /** Water, from drizzle to a downpour. */
    RAIN,
    /** Flakes, from a flurry to a blizzard. */
    SNOW
}
