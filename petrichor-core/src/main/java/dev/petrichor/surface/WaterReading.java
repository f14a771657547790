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

    final Flicker flicker = new Flicker();

    /** Makes a destination that reads dry until it is filled. */
    public WaterReading() {}

    /** Returns the wetness that makes a surface shine, from 0 to 1. */
    public float film() {
        return (float) film;
    }

    /** Returns what a fully porous surface has soaked up, from 0 to 1. It outlasts the film. */
    public float absorbed() {
        return (float) absorbed;
    }

    /** Returns the level of the puddles, from 0 to 1, which a long downpour reaches. */
    public float puddle() {
        return (float) puddle;
    }

    /** Returns the cover of lying snow, from 0 (bare) to 1 (white). */
    public float snow() {
        return (float) snow;
    }

    boolean isEmpty() {
        return film + absorbed + puddle + snow == 0;
    }

    double greatestDifference(WaterReading other) {
        return Math.max(
                Math.max(Math.abs(film - other.film), Math.abs(absorbed - other.absorbed)),
                Math.max(Math.abs(puddle - other.puddle), Math.abs(snow - other.snow)));
    }

    void clear() {
        film = 0;
        absorbed = 0;
        puddle = 0;
        snow = 0;
        fallenFilm = 0;
        flicker.clear();
    }

    void set(WaterReading other) {
        film = other.film;
        absorbed = other.absorbed;
        puddle = other.puddle;
        snow = other.snow;
        fallenFilm = other.fallenFilm;
        flicker.set(other.flicker);
    }

    /** Returns the stores at a phase between two ticks as four bytes, the film lowest. */
    static int packed(WaterReading before, WaterReading after, double phase) {
        return level(before.film, after.film, phase)
                | level(before.absorbed, after.absorbed, phase) << 8
                | level(before.puddle, after.puddle, phase) << 16
                | level(before.snow, after.snow, phase) << 24;
    }

    private static int level(double before, double after, double phase) {
        return (int) (255 * Curves.lerp(before, after, phase) + 0.5);
    }

    /** Adds a share of what lies at a phase, 0 to 1, between two ticks. */
    void add(WaterReading before, WaterReading after, double phase, double share) {
        film += share * Curves.lerp(before.film, after.film, phase);
        absorbed += share * Curves.lerp(before.absorbed, after.absorbed, phase);
        puddle += share * Curves.lerp(before.puddle, after.puddle, phase);
        snow += share * Curves.lerp(before.snow, after.snow, phase);
    }
}
