package dev.petrichor.weather;

/** What falls from the sky. */
public enum WeatherType {
    CLEAR,
    RAIN,
    SNOW
}
