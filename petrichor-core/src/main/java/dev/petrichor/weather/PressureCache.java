package dev.petrichor.weather;

import java.util.Arrays;

/**
 * The pressures of the place that was last replayed, so that its other side of the snow line need not work them out again, and
 * the time of year at the snowpack's steps. It is for gauges of one climate, on one thread at a time.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class PressureCache {
    // Enough slots for one replay of each kind.
    private static final int SPANS = 128;
    private static final int STEPS = 1024;

    /** The time, x, z, pressure and front of each slot. */
    private static final int VALUES = 5;

    private final double[] slots = new double[(SPANS + STEPS) * VALUES];
    private long seed;

    /** The time and the {@link Calendar#summer} of each step. */
    private final double[] summers = new double[2 * STEPS];

    /** Makes an empty one. */
    public PressureCache() {
        Arrays.fill(slots, Double.NaN);
        Arrays.fill(summers, Double.NaN);
    }

    /** Returns the slot for the start of a span of a {@link RainGauge}. */
    static int ofSpan(long span) {
        return (int) span & (SPANS - 1);
    }

    /** Returns the slot for a step of the snowpack. */
    static int ofStep(long step) {
        return SPANS + ((int) step & (STEPS - 1));
    }

    /** Returns the {@link Calendar#summer} of a step of the snowpack, which begins at a time. */
    double summer(Calendar calendar, long step, double time) {
        int at = 2 * ((int) step & (STEPS - 1));
        if (summers[at] != time) {
            summers[at] = time;
            summers[at + 1] = calendar.summer(calendar.phase(time));
        }
        return summers[at + 1];
    }

    /** Sets the value of a pressure and its front if asked, and maybe nothing else of it. */
    void evaluate(int slot, WeatherField field, double x, double z, double time, boolean withFront, Pressure out) {
        if (field.seed() != seed) {
            seed = field.seed();
            Arrays.fill(slots, Double.NaN);
        }
        int at = slot * VALUES;
        if (slots[at] != time
                || slots[at + 1] != x
                || slots[at + 2] != z
                || (withFront && Double.isNaN(slots[at + 4]))) {
            out.evaluate(field, x, z, time, withFront);
            slots[at] = time;
            slots[at + 1] = x;
            slots[at + 2] = z;
            slots[at + 3] = out.value;
            slots[at + 4] = out.front;
        }
        out.value = slots[at + 3];
        out.front = slots[at + 4];
    }
}
