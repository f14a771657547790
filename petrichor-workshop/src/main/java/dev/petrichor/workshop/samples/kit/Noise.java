package dev.petrichor.workshop.samples.kit;

/** Seeded noise in 0 to 1. Whole numbers of cells make it tile over the unit square. */
public final class Noise {
    private Noise() {}

    /** Returns an unrelated value for each cell and seed. */
    public static float hash(int x, int y, int seed) {
        int bits = x * 0x27d4eb2d + y * 0x165667b1 + seed * 0x61c88647;
        bits = (bits ^ (bits >>> 15)) * 0x2c1b3c6d;
        bits = (bits ^ (bits >>> 13)) * 0x297a2d39;
        return ((bits ^ (bits >>> 16)) >>> 8) / (float) (1 << 24);
    }

    /** Returns smooth noise with the given numbers of cells across the unit square. */
    public static float smooth(float u, float v, int columns, int rows, int seed) {
        float x = (u - floor(u)) * columns;
        float y = (v - floor(v)) * rows;
        int left = Math.min((int) x, columns - 1);
        int low = Math.min((int) y, rows - 1);
        int right = left + 1 == columns ? 0 : left + 1;
        int high = low + 1 == rows ? 0 : low + 1;
        float across = ease(0, 1, x - left);
        return mix(
                mix(hash(left, low, seed), hash(right, low, seed), across),
                mix(hash(left, high, seed), hash(right, high, seed), across),
                ease(0, 1, y - low));
    }

    /** Returns three octaves of smooth noise. */
    public static float cloudy(float u, float v, int columns, int rows, int seed) {
        return 0.5f * smooth(u, v, columns, rows, seed)
                + 0.3f * smooth(u, v, 2 * columns + 1, 2 * rows + 1, seed + 101)
                + 0.2f * smooth(u, v, 5 * columns, 5 * rows, seed + 202);
    }

    /** GLSL's smoothstep. */
    public static float ease(float from, float to, float x) {
        float t = (x - from) / (to - from);
        return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
    }

    /** GLSL's mix. */
    public static float mix(float a, float b, float t) {
        return a + (b - a) * t;
    }

    static int floor(float x) {
        int whole = (int) x;
        return x < whole ? whole - 1 : whole;
    }
}
