package dev.petrichor.surface;

import dev.petrichor.internal.Curves;
import dev.petrichor.weather.RainGauge;
import dev.petrichor.weather.SnowGauge;
import dev.petrichor.weather.SnowSchedule;
import dev.petrichor.weather.WeatherField;

/**
 * The snow of one place in a climate with seasons, through one step of the {@link SnowSchedule}. It has the same bits
 * whether it was stepped there or replayed, because both start where the schedule says. A step follows from the weather up to
 * its start, so nothing that the director does later changes what has been shown.
 */
final class Snowpack {
    private static final long NEVER = Long.MIN_VALUE / 2;

    /** The melt, in metres of fresh snow a second, that runs like the hardest rain. Tuned by eye. */
    private static final double FULL_MELT = 0.00025;

    private final LyingSnow open = new LyingSnow();

    /** As if the same had fallen in the shade of trees. */
    private final LyingSnow shaded = new LyingSnow();

    private long step = NEVER;
    private long run;
    private long runStart;
    private long takenOverBy;
    private long nextRunStart;
    private double melt;

    /** Returns the depth in metres, a share of the way through the step. */
    double depth(double share) {
        return Curves.lerp(open.depthAtStart, open.depthAtEnd, share);
    }

    /** Returns the same in the shade of trees. */
    double shadedDepth(double share) {
        return Curves.lerp(shaded.depthAtStart, shaded.depthAtEnd, share);
    }

    /** Returns how hard meltwater runs through the step, as an intensity of rain. */
    double melt() {
        return melt;
    }

    void forget() {
        step = NEVER;
    }

    void set(Snowpack other) {
        open.set(other.open);
        shaded.set(other.shaded);
        step = other.step;
        run = other.run;
        runStart = other.runStart;
        takenOverBy = other.takenOverBy;
        nextRunStart = other.nextRunStart;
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
        gauge.begin(schedule, target);
        long needed = schedule.runBehind(target);
        if (target < step || step < schedule.startOf(needed)) {
            startRun(needed, true, gauge, field, rules);
            step = runStart - 1;
        }
        while (step < target) {
            if (++step == nextRunStart) {
                startRun(run + 1, false, gauge, field, rules);
            }
            gauge.read(field, step, open.isBare() && shaded.isBare());
            double fallen = rules.fallen(gauge);
            open.step(fallen, rules.melting(gauge, 1), takenOverBy - step, takenOverBy - runStart, rules);
            shaded.step(
                    fallen, rules.melting(gauge, SnowRules.SHADE), takenOverBy - step, takenOverBy - runStart, rules);
        }
        melt = Curves.clamp(open.melted / (schedule.timeOf(1) * FULL_MELT));
    }

    /** Starts a run with what the year before has left: of the script as it was, and of natural weather as it usually is. */
    private void startRun(long next, boolean alone, SnowGauge gauge, WeatherField field, SnowRules rules) {
        run = next;
        runStart = rules.schedule.startOf(run);
        takenOverBy = rules.schedule.takenOverBy(run);
        nextRunStart = rules.schedule.startOf(run + 1);
        SnowLayer inTheOpen = open.startRun(alone);
        SnowLayer inTheShade = shaded.startRun(alone);
        for (long at = rules.schedule.yearBefore(run); at < runStart; ) {
            long end = Math.min(runStart, at + rules.longestStride - Math.floorMod(at, rules.longestStride));
            long until = gauge.readUsual(field, at, end);
            double fallen = rules.fallen(gauge);
            if (fallen + inTheOpen.fresh + inTheShade.fresh > 0) {
                inTheOpen.stride(until - at, fallen, rules.melting(gauge, 1), rules);
                inTheShade.stride(until - at, fallen, rules.melting(gauge, SnowRules.SHADE), rules);
            }
            at = until;
        }
    }
}
