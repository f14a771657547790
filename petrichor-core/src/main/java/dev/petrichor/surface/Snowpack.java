package dev.petrichor.surface;

import dev.petrichor.internal.Curves;
import dev.petrichor.weather.RainGauge;
import dev.petrichor.weather.SnowGauge;
import dev.petrichor.weather.SnowSchedule;
import dev.petrichor.weather.WeatherField;

/**
 * The snow of one place in a climate with seasons, through one step of the {@link SnowSchedule}. It has the same bits
 * whether it was stepped there or replayed, because both start where the schedule says. A step follows from the weather at
 * its start, so nothing that the director does later changes what has been shown.
 */
final class Snowpack {
    private static final long NEVER = Long.MIN_VALUE / 2;

    /** The steps in a year of usual weather, from which a run takes its first snow. */
    private static final int USUAL_STEPS = 32;

    /** The melt, in metres of fresh snow a second, that runs like the hardest rain. Tuned by eye. */
    private static final double FULL_MELT = 0.00025;

    /** The snow of one run. */
    private static final class Layer {
        /** The metres that it would measure if it had not settled. */
        double fresh;

        double depth;

        /** Takes some seconds of a gauge's last reading, and returns the metres of fresh snow that melt. */
        double step(SnowGauge gauge, double seconds, SnowRules rules) {
            double fallen = rules.fallRate * gauge.snow() * seconds;
            if (fresh + fallen == 0) {
                return 0;
            }
            depth += fallen - (depth - SnowRules.SETTLED * fresh) * seconds / (seconds + rules.settlingSeconds);
            fresh += fallen;
            double melted = Math.min(fresh, rules.melting(gauge) * seconds);
            double left = melted == 0 ? 1 : 1 - melted / fresh;
            left = depth * left > rules.greatestDepth ? rules.greatestDepth / depth : left;
            depth *= left;
            fresh *= left;
            return melted;
        }

        void set(Layer other) {
            fresh = other.fresh;
            depth = other.depth;
        }
    }

    private final Layer older = new Layer();
    private final Layer newer = new Layer();
    private long step = NEVER;
    private long run;
    private long runStart;
    private long nextRunStart;
    private double depthAtStart;
    private double depthAtEnd;
    private double melt;

    /** Returns the depth in metres, a share of the way through the step. */
    double depth(double share) {
        return Curves.lerp(depthAtStart, depthAtEnd, share);
    }

    /** Returns how hard meltwater runs through the step, as an intensity of rain. */
    double melt() {
        return melt;
    }

    void forget() {
        step = NEVER;
    }

    void set(Snowpack other) {
        older.set(other.older);
        newer.set(other.newer);
        step = other.step;
        run = other.run;
        runStart = other.runStart;
        nextRunStart = other.nextRunStart;
        depthAtStart = other.depthAtStart;
        depthAtEnd = other.depthAtEnd;
        melt = other.melt;
    }

    /** Goes to the step that holds a tick of the water, and returns how many ticks into the step that is. */
    long moveToTick(long tick, RainGauge place, WeatherField field, SnowRules rules) {
        long ticks = rules.schedule.ticksOfAStep();
        // A replay asks at each of thousands of ticks, which is too often to divide.
        if (step == NEVER || tick < step * ticks || tick >= (step + 1) * ticks) {
            moveTo(Math.floorDiv(tick, ticks), place, field, rules);
        }
        return tick - step * ticks;
    }

    /** Goes to any step, at a gauge's place. */
    void moveTo(long target, RainGauge place, WeatherField field, SnowRules rules) {
        if (target == step) {
            return;
        }
        SnowSchedule schedule = rules.schedule;
        SnowGauge gauge = place.forSnowpack();
        long needed = schedule.runBehind(target);
        if (target < step || step < schedule.startOf(needed)) {
            run = needed - 1;
            nextRunStart = schedule.startOf(needed);
            step = nextRunStart - 1;
        }
        double seconds = schedule.timeOf(1);
        while (step < target) {
            if (++step == nextRunStart) {
                startRun(gauge, field, rules);
            }
            double taken = schedule.takeover(step - runStart);
            gauge.read(field, step, newer.fresh == 0 && (taken == 1 || older.fresh == 0));
            double melted = newer.step(gauge, seconds, rules);
            depthAtStart = depthAtEnd;
            depthAtEnd = newer.depth;
            if (taken < 1) {
                melted = Curves.lerp(older.step(gauge, seconds, rules), melted, taken);
                depthAtEnd = Curves.lerp(older.depth, newer.depth, taken);
            }
            melt = Curves.clamp(melted / (seconds * FULL_MELT));
        }
    }

    /** Starts the next run with what a year of usual weather leaves. */
    private void startRun(SnowGauge gauge, WeatherField field, SnowRules rules) {
        run++;
        runStart = step;
        nextRunStart = rules.schedule.startOf(run + 1);
        older.set(newer);
        newer.fresh = 0;
        newer.depth = 0;
        double seconds = rules.yearSeconds / USUAL_STEPS;
        for (int left = USUAL_STEPS; left > 0; left--) {
            gauge.readUsual(field.climate(), rules.schedule.timeOf(step) - (left - 0.5) * seconds);
            newer.step(gauge, seconds, rules);
        }
    }
}
