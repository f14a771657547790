package dev.petrichor.surface;

import dev.petrichor.internal.Curves;
import org.jspecify.annotations.Nullable;

/** The water, snow and ice on open ground. It is a reusable destination, which belongs to one thread. */
public final class WaterReading {
    double film;
    double absorbed;
    double puddle;
    double snow;
    double depth;

    /** The depth that the seasons' snowpack would have in the shade of trees, or else 0. */
    double shadedDepth;

    /** The cover that goes with that. */
    double shadedSnow;

    double ice;
    double frost;
    double melt;

    /** The cover that the last minutes have laid. With seasons, the snowpack may cover more. */
    double fallenSnow;

    /** The film without meltwater, kept apart so that it cannot hold on to an old error of the snow. */
    double fallenFilm;

    final Flicker flicker = new Flicker();

    /** Only a node has one, and only in a climate with seasons. */
    private @Nullable Snowpack pack;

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

    /** Returns the depth of lying snow, in metres. */
    public float snowDepth() {
        return (float) depth;
    }

    /**
     * Returns the depth in metres that the same snowfall would have left in the shade of trees. With seasons it melts more slowly
     * there.
     */
    public float snowDepthInShade() {
        return (float) Math.max(depth, shadedDepth);
    }

    /** Returns the cover, from 0 to 1, that goes with {@link #snowDepthInShade}. */
    public float snowInShade() {
        return (float) Math.max(snow, shadedSnow);
    }

    /** Returns how far any puddles have frozen, from 0 (water) to 1 (ice). It does not say that there are some. */
    public float ice() {
        return (float) ice;
    }

    /** Returns the hoar frost, from 0 (none) to 1 (white). */
    public float frost() {
        return (float) frost;
    }

    /** Returns how hard meltwater runs, from 0 to 1, which is like a downpour. */
    public float melt() {
        return (float) melt;
    }

    Snowpack pack() {
        pack = pack == null ? new Snowpack() : pack;
        return pack;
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
        fallenSnow = 0;
        depth = 0;
        shadedDepth = 0;
        shadedSnow = 0;
        ice = 0;
        frost = 0;
        melt = 0;
        flicker.clear();
        if (pack != null) {
            pack.forget();
        }
    }

    void set(WaterReading other) {
        film = other.film;
        absorbed = other.absorbed;
        puddle = other.puddle;
        snow = other.snow;
        fallenFilm = other.fallenFilm;
        fallenSnow = other.fallenSnow;
        depth = other.depth;
        shadedDepth = other.shadedDepth;
        shadedSnow = other.shadedSnow;
        ice = other.ice;
        frost = other.frost;
        melt = other.melt;
        flicker.set(other.flicker);
        if (other.pack != null) {
            pack().set(other.pack);
        }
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
        depth += share * Curves.lerp(before.depth, after.depth, phase);
        shadedDepth += share * Curves.lerp(before.shadedDepth, after.shadedDepth, phase);
        shadedSnow += share * Curves.lerp(before.shadedSnow, after.shadedSnow, phase);
        ice += share * Curves.lerp(before.ice, after.ice, phase);
        frost += share * Curves.lerp(before.frost, after.frost, phase);
        melt += share * Curves.lerp(before.melt, after.melt, phase);
    }
}
