package dev.petrichor.internal;

/** Keeps public sizes and limits from being compile-time constants, which would be copied into a game's own classes. */
public final class Sizes {
    private Sizes() {}

    public static int notInlined(int value) {
        return value;
    }

    public static float notInlined(float value) {
        return value;
    }
}
