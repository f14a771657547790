package dev.petrichor.weather;

import java.util.Arrays;

/**
 * The pressures of the place that was last replayed, so that its other side of the snow line need not work them out again. It
 * is for gauges of one climate, on one thread at a time.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class PressureCache {
    // Enough slots for one replay of each kind.
    private static final int SPANS = 128;
    private static final int STEPS = 512;

    /** The time, x, z, pressure and front of each slot. */
    private static final int VALUES = 5;

    private final double[] slots = new double[(SPANS + STEPS) * VALUES];
    private long seed;

    /** Makes an empty one. */
    public PressureCache() {
        Arrays.fill(slots, Double.NaN);
    }

    /** Returns the slot for the start of a span of a {@link RainGauge}. */
    static int ofSpan(long span) {
        return (int) span & (SPANS - 1);
    }

    /** Returns the slot for a step of the snowpack. */
    static int ofStep(long step) {
        return SPANS + ((int) step & (STEPS - 1));
    }

    /** Sets the value and the front of a pressure, and maybe nothing else of it. */
    void evaluate(int slot, WeatherField field, double x, double z, double time, Pressure out) {
        if (field.seed() != seed) {
            seed = field.seed();
            Arrays.fill(slots, Double.NaN);
        }
        int at = slot * VALUES;
        if (slots[at] != time || slots[at + 1] != x || slots[at + 2] != z) {
            out.evaluate(field, x, z, time);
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
