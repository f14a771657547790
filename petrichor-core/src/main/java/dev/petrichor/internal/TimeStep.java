package dev.petrichor.internal;

/** Tells a frame's seconds from the nonsense that a broken timer gives. */
public final class TimeStep {
    // A machine may sleep for weeks within one frame. A longer step would only run the clock to its end.
    private static final float LONGEST_SECONDS = 365 * 24 * 3600;

    private TimeStep() {}

    /** Returns the seconds, or 0 if they are NaN, negative or more than a year. */
    public static float of(float seconds) {
        return seconds > 0 && seconds <= LONGEST_SECONDS ? seconds : 0;
    }
}
