package dev.petrichor.surface;

import dev.petrichor.internal.Curves;

/**
 * The snow that shows, which goes over from one run of the snowpack to the next in the first half of that run. Mostly both have
 * the same. Where the newer has less, the old snow evaporates evenly through that time. Where it has more, snowfall lays
 * more and a thaw takes less until it has caught up, so that the depth rises only while it snows.
 */
final class LyingSnow {
    /** The share of a step's snowfall and melt that may go to lose snow, where the runs differ only by natural weather's luck. */
    private static final double HIDDEN_LOSS = 0.5;

    /** The last share of a takeover, in which snow that no weather has made room for has to drift in. */
    private static final double DRIFTING = 0.25;

    private final SnowLayer older = new SnowLayer();
    private final SnowLayer newer = new SnowLayer();

    /** How far the newer has taken over, from 0 to 1. */
    private double taken;

    // In metres, for the last step.
    double depthAtStart;
    double depthAtEnd;
    double melted;

    boolean isBare() {
        return newer.fresh == 0 && (taken == 1 || older.fresh == 0);
    }

    /**
     * Starts a run, and returns its layer, which is empty.
     *
     * @param alone whether a replay begins here, so that there is no run to take over from
     */
    SnowLayer startRun(boolean alone) {
        older.set(newer);
        newer.clear();
        taken = alone ? 1 : 0;
        return newer;
    }

    /** Takes a step, with metres of fresh snow. Of the steps of the takeover, {@code left} counts this and the later ones. */
    void step(double fallen, double melting, long left, long steps, SnowRules rules) {
        newer.step(fallen, melting, rules);
        if (taken < 1) {
            older.step(fallen, melting, rules);
            takeOver(fallen, left, steps, rules);
        }
        depthAtStart = depthAtEnd;
        depthAtEnd = taken < 1 ? Curves.lerp(older.depth, newer.depth, taken) : newer.depth;
        melted = taken < 1 ? Curves.lerp(older.melted, newer.melted, taken) : newer.melted;
    }

    void set(LyingSnow other) {
        older.set(other.older);
        newer.set(other.newer);
        taken = other.taken;
        depthAtStart = other.depthAtStart;
        depthAtEnd = other.depthAtEnd;
        melted = other.melted;
    }

    private void takeOver(double fallen, long left, long steps, SnowRules rules) {
        double gap = newer.depth - older.depth;
        if (left == 1 || (gap == 0 && newer.fresh == older.fresh)) {
            taken = 1;
            return;
        }
        if (gap > 0 || (gap < 0 && rules.schedule.hasSeveralRunsAYear())) {
            double change = fallen + SnowRules.SETTLED * Curves.lerp(older.melted, newer.melted, taken);
            taken = Math.min(1, taken + change / (gap > 0 ? gap : -gap / HIDDEN_LOSS));
        }
        if (gap <= 0 || (double) left <= DRIFTING * (double) steps) {
            taken += (1 - taken) / (double) left;
        }
    }
}
