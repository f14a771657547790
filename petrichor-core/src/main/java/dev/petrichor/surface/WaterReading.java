package dev.petrichor.surface;

import dev.petrichor.internal.Curves;

/** The four stores of water on open ground, each 0 to 1. It is a reusable destination, which belongs to one thread. */
public final class WaterReading {
    double film;
    double absorbed;
    double puddle;
    double snow;

    /** The film without meltwater, kept apart so that it cannot hold on to an old error of the snow. */
    double fallenFilm;

    /** Returns the wetness that makes a surface shine. */
    public float film() {
        return (float) film;
    }

    /** Returns what a fully porous surface has soaked up. */
    public float absorbed() {
        return (float) absorbed;
    }

    /** Returns the level of the puddles. */
    public float puddle() {
        return (float) puddle;
    }

    /** Returns the snow cover. */
    public float snow() {
        return (float) snow;
    }

    boolean isEmpty() {
        return film + absorbed + puddle + snow == 0;
    }

    void clear() {
        film = 0;
        absorbed = 0;
        puddle = 0;
        snow = 0;
        fallenFilm = 0;
    }

    void set(WaterReading other) {
        film = other.film;
        absorbed = other.absorbed;
        puddle = other.puddle;
        snow = other.snow;
        fallenFilm = other.fallenFilm;
    }

    /** Adds a share of what lies at a phase, 0 to 1, between two ticks. */
    void add(WaterReading before, WaterReading after, double phase, double share) {
        film += share * Curves.lerp(before.film, after.film, phase);
        absorbed += share * Curves.lerp(before.absorbed, after.absorbed, phase);
        puddle += share * Curves.lerp(before.puddle, after.puddle, phase);
        snow += share * Curves.lerp(before.snow, after.snow, phase);
    }
}
