package dev.petrichor.gdx;

/** What the weather draws: the picture, or one quantity as grey from 0 to 1, with no lighting or fog. */
public enum WeatherView {
    /** The game's own picture with the weather in it, which is the default. */
    BEAUTY,
    /** The film on each surface, times its wet response. */
    WETNESS,
    /** The visible drops and splashes, on black surfaces. */
    PRECIPITATION,
    /** How much direct rain reaches each surface, with none scattered, whether or not it rains. */
    SHELTER,
    /** Standing water. */
    PUDDLES,
    /** Lying snow, times each surface's snow response. */
    SNOW,
    /** The cover in front of each surface within 7 m: 0 in the open, a third under an overhang, and two thirds indoors. */
    COVER
}
