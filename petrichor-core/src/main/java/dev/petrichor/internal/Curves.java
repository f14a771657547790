package dev.petrichor.internal;

/** Easing in plain arithmetic, which gives the same bits on every JVM. */
public final class Curves {
    private Curves() {}

    /** Limits a value to 0..1; NaN becomes 0. */
    public static double clamp(double value) {
        return value > 0 ? (value < 1 ? value : 1) : 0;
    }

    /** Goes from {@code a} to {@code b} as {@code t} goes from 0 to 1, and on beyond them. */
    public static double lerp(double a, double b, double t) {
        return a + (b - a) * t;
    }

    /** Like {@link #lerp}, but stops at both ends. */
    public static double mix(double a, double b, double t) {
        return lerp(a, b, clamp(t));
    }

    /** Goes from 0 to 1 as {@code x} goes from {@code a} to {@code b}. */
    public static double ramp(double a, double b, double x) {
        return clamp((x - a) / (b - a));
    }

    /** Bends 0..1 so that it leaves and arrives with no slope. */
    public static double smooth(double t) {
        return t * t * (3 - 2 * t);
    }

    /** Returns the cosine of some whole turns, within 0.02. */
    public static double wave(double turns) {
        return 2 * smooth(Math.abs(2 * (turns - Math.floor(turns)) - 1)) - 1;
    }

    /** Interpolates between the corners of a square, which are given row by row. */
    public static double bilinear(double a, double b, double c, double d, double across, double down) {
        return lerp(lerp(a, b, across), lerp(c, d, across), down);
    }

    /** Interpolates over a grid cell's two triangles. The corners are given row by row, and the place from 0 to 1. */
    public static double overTriangles(double a, double b, double c, double d, double across, double down) {
        return across >= down ? a + (b - a) * across + (d - b) * down : a + (c - a) * down + (d - c) * across;
    }
}
