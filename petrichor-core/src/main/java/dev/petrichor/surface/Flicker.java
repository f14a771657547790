package dev.petrichor.surface;

/**
 * Notices rain that keeps stopping and starting before a film could dry. The film's plain rule then only adds and takes,
 * and may never reach 0 or 1, so a replay would stay off by what it missed. This goes by the weather alone, and so is soon
 * the same in a replay.
 */
final class Flicker {
    /** The quick restarts, each within some seconds of the last, from which rain counts as flickering. */
    private static final int RESTARTS = 3;

    private static final double WITHIN_SECONDS = 450;

    /** The share of a full film that would have dried since it last rained. */
    private double dried = 1;

    private int restarts;
    private double secondsLeft;

    boolean isOn() {
        return restarts == RESTARTS;
    }

    /** Takes a tick, and returns whether that changed anything. */
    boolean step(boolean raining, double drying, double seconds) {
        double before = dried;
        dried = raining ? 0 : Math.min(1, dried + drying);
        if (raining && before > 0 && before < 1) {
            restarts = Math.min(RESTARTS, restarts + 1);
            secondsLeft = WITHIN_SECONDS;
        }
        if (restarts == 0) {
            return dried != before;
        }
        secondsLeft -= seconds;
        restarts = secondsLeft > 0 ? restarts : 0;
        return true;
    }

    void clear() {
        dried = 1;
        restarts = 0;
    }

    void set(Flicker other) {
        dried = other.dried;
        restarts = other.restarts;
        secondsLeft = other.secondsLeft;
    }
}
