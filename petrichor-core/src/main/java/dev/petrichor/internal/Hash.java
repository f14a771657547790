package dev.petrichor.internal;

/** Hashes in 32-bit arithmetic, which a shader can repeat exactly. */
public final class Hash {
    /** Large odd multipliers that spread each axis of a lattice before {@link #scramble}. */
    public static final int X = 0x8da6b343;

    public static final int Y = 0xd8163841;
    public static final int Z = 0xcb1ab31f;

    private Hash() {}

    /** Chris Wellons's "lowbias32". */
    public static int scramble(int value) {
        int bits = (value ^ (value >>> 16)) * 0x7feb352d;
        bits = (bits ^ (bits >>> 15)) * 0x846ca68b;
        return bits ^ (bits >>> 16);
    }

    /** Hashes a point of a square lattice. */
    public static int of(int seed, int x, int z) {
        return scramble(seed + x * X + z * Z);
    }

    /** Derives one of a world's independent 32-bit seeds. */
    public static int stream(long seed, int number) {
        return scramble(scramble(scramble(number + Y) ^ (int) (seed >>> 32)) + (int) seed);
    }

    /** Reads a hash as a number in -1..1. */
    public static double signed(int hash) {
        return hash * 0x1p-31;
    }
}
