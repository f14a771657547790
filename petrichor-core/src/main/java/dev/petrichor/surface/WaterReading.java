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

    void write(double[] out, int at) {
        out[at] = film;
        out[at + 1] = absorbed;
        out[at + 2] = puddle;
        out[at + 3] = snow;
    }

    /** Adds a share of what lies at a phase, 0 to 1, between two ticks. */
    void add(WaterReading before, WaterReading after, double phase, double share) {
        film += share * Curves.lerp(before.film, after.film, phase);
        absorbed += share * Curves.lerp(before.absorbed, after.absorbed, phase);
        puddle += share * Curves.lerp(before.puddle, after.puddle, phase);
        snow += share * Curves.lerp(before.snow, after.snow, phase);
    }
}
