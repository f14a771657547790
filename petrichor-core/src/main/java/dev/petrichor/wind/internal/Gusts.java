package dev.petrichor.wind.internal;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Hash;

/**
 * The pattern of gusts that travels over the ground. It is two layers of value noise made from 32-bit hashes, and it
 * repeats every {@link #PERIOD} metres in both place and phase, so a shader can follow it in floats at any clock.
 *
 * <p>This is a reusable destination, which belongs to one thread.
 */
public final class Gusts {
    /** The distance in metres after which the pattern repeats. */
    public static final double PERIOD = 8192;

    private static final double BROAD_CELL = 32;
    private static final double FINE_CELL = 8;
    private static final int CELL_MASK = 255;

    /** The fine layer outruns the broad one, so gusts change shape. A period of phase is five of its own periods. */
    private static final double FINE_PACE = 1.25;

    // Tuned by eye: peaks come to about 1.5 times the steady wind.
    private static final double SURGE = 0.5;
    private static final double SWERVE = 0.3;
    private static final double BROAD_SHARE = 0.7;

    private double surge;
    private double swerve;

    /** Returns the seed of a world's gusts. */
    public static int seedOf(long worldSeed) {
        return Hash.stream(worldSeed, 4);
    }

    /** Brings a distance in metres into 0..{@link #PERIOD}. */
    public static double wrap(double metres) {
        return metres - PERIOD * Math.floor(metres / PERIOD);
    }

    /** Works out the gust at a place, when the pattern has travelled by the phase, all in metres. Returns this. */
    public Gusts evaluate(int seed, double x, double z, double phaseX, double phaseZ) {
        surge = 0;
        swerve = 0;
        addLayer(seed, (x - phaseX) / BROAD_CELL, (z - phaseZ) / BROAD_CELL, BROAD_SHARE);
        addLayer(~seed, (x - FINE_PACE * phaseX) / FINE_CELL, (z - FINE_PACE * phaseZ) / FINE_CELL, 1 - BROAD_SHARE);
        return this;
    }

    /** Returns what the gust adds along the steady wind, as a share of it, from -0.5 to 0.5. */
    public double surge() {
        return surge;
    }

    /** Returns what the gust adds across the steady wind, as a share of it, from -0.3 to 0.3. */
    public double swerve() {
        return swerve;
    }

    /** Returns where a place lies along one axis of the broad or the fine layer, in cells modulo their period. */
    static float cell(double place, double phase, boolean fine) {
        double cells = fine ? (place - FINE_PACE * phase) / FINE_CELL : (place - phase) / BROAD_CELL;
        return (float) (cells - (CELL_MASK + 1) * Math.floor(cells / (CELL_MASK + 1)));
    }

    private void addLayer(int seed, double x, double z, double share) {
        double floorX = Math.floor(x);
        double floorZ = Math.floor(z);
        int left = (int) (long) floorX & CELL_MASK;
        int top = (int) (long) floorZ & CELL_MASK;
        int right = (left + 1) & CELL_MASK;
        int bottom = (top + 1) & CELL_MASK;
        int a = Hash.of(seed, left, top);
        int b = Hash.of(seed, right, top);
        int c = Hash.of(seed, left, bottom);
        int d = Hash.of(seed, right, bottom);
        double u = Curves.smooth(x - floorX);
        double v = Curves.smooth(z - floorZ);
        // Each hash holds two signed 16-bit numbers.
        surge += share * SURGE * 0x1p-15 * Curves.bilinear(a >> 16, b >> 16, c >> 16, d >> 16, u, v);
        swerve += share * SWERVE * 0x1p-15 * Curves.bilinear((short) a, (short) b, (short) c, (short) d, u, v);
    }
}
