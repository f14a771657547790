package dev.petrichor.weather;

/**
 * When the seasons' snowpack is stepped, and from when it is replayed. A run starts in each late summer, from a rough replay
 * of the year before, and by its middle has taken over from the run before. So the pack depends on a bounded past, exactly, even
 * where it never melts. A very long year has several runs. It is immutable.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class SnowSchedule {
    /** A new place costs the steps of up to one and a half runs. */
    private static final int STEPS_OF_A_RUN = 360;

    /** Longer steps than this, in seconds, would miss whole showers. */
    private static final double LONGEST_STEP = 256;

    /** The seconds between ticks of the water. */
    final double tick;

    private final double firstStart;
    private final double runSeconds;
    private final long runsOfAYear;
    private final long ticksOfAStep;

    SnowSchedule(Calendar calendar, double tick) {
        this.tick = tick;
        firstStart = calendar.timeOf(Season.SUMMER, 0.7);
        runsOfAYear = (long) Math.max(1, Math.ceil(calendar.yearSeconds / (STEPS_OF_A_RUN * LONGEST_STEP)));
        runSeconds = calendar.yearSeconds / runsOfAYear;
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

    /** Returns the first step of the year before a run. */
    public long yearBefore(long run) {
        return startOf(run - runsOfAYear);
    }

    /** Returns the first step after those in which a run takes over. */
    public long takenOverBy(long run) {
        return Math.floorDiv(startOf(run) + startOf(run + 1), 2);
    }

    /** Returns the latest run that had wholly taken over before a step. */
    public long runBehind(long step) {
        long run = (long) Math.floor((timeOf(step) - firstStart) / runSeconds);
        return takenOverBy(run) <= step ? run : run - 1;
    }

    /** Returns whether runs also start in other seasons than summer. */
    public boolean hasSeveralRunsAYear() {
        return runsOfAYear > 1;
    }

    /** Returns the first step whose weather has a say in the pack at another. */
    long oldestFor(long step) {
        return yearBefore(runBehind(step));
    }

    /** Returns the first step that is needed at a time, also by the water's replay and by a client whose clock lags. */
    long oldestKeptAt(double time) {
        return oldestFor(stepAt(time - History.KEPT_SECONDS));
    }

    /** Returns about the most steps that lie between a step and its {@link #oldestFor}. */
    long memorySteps() {
        return takenOverBy(1) - yearBefore(0);
    }
}
