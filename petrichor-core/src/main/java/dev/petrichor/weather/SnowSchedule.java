package dev.petrichor.weather;

import dev.petrichor.internal.Curves;

/**
 * When the seasons' snowpack is stepped, and from when it is replayed. A run starts in each late summer from the snow that
 * is usual then, and later takes over from the run before. So the pack depends on a bounded past, exactly, even where it
 * never melts. A very long year has several runs. It is immutable.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class SnowSchedule {
    /** The steps of a run, which are what a new place costs. */
    private static final int STEPS_OF_A_RUN = 360;

    /** Longer steps than this, in seconds, would miss whole showers. */
    private static final double LONGEST_STEP = 256;

    // The shares of a run between which it takes over.
    private static final double TAKEOVER_START = 0.125;
    private static final double TAKEOVER_END = 0.2;

    private final double tick;
    private final double firstStart;
    private final double runSeconds;
    private final long ticksOfAStep;

    SnowSchedule(Calendar calendar, double tick) {
        this.tick = tick;
        firstStart = calendar.timeOf(Season.SUMMER, 0.7);
        double runs = Math.ceil(calendar.yearSeconds / (STEPS_OF_A_RUN * LONGEST_STEP));
        runSeconds = calendar.yearSeconds / Math.max(1, runs);
        ticksOfAStep = (long) Math.max(1, Math.ceil(runSeconds / STEPS_OF_A_RUN / tick));
    }

    /** Returns the ticks of the water in a step. Steps fall on ticks, because a script's history holds no other times. */
    public long ticksOfAStep() {
        return ticksOfAStep;
    }

    /** Returns the time at which a step begins, in seconds. */
    public double timeOf(long step) {
        return (step * ticksOfAStep) * tick;
    }

    /** Returns the step that holds a time in seconds. */
    public long stepAt(double time) {
        return Math.floorDiv((long) Math.floor(time / tick), ticksOfAStep);
    }

    /** Returns the first step of a run. */
    public long startOf(long run) {
        return stepAt(firstStart + run * runSeconds);
    }

    /** Returns the latest run that had wholly taken over before a step. */
    public long runBehind(long step) {
        return (long) Math.floor((timeOf(step - 2) - firstStart) / runSeconds - TAKEOVER_END);
    }

    /** Returns how far a run that is some steps old has taken over, from 0 to 1. */
    public double takeover(long age) {
        return Curves.smooth(Curves.ramp(TAKEOVER_START, TAKEOVER_END, timeOf(age) / runSeconds));
    }

    /** Returns how many seconds back the weather can have a say in the pack. */
    public double memorySeconds() {
        return runSeconds == 0 ? 0 : (1 + TAKEOVER_END) * runSeconds + timeOf(4);
    }
}
