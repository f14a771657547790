package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;

/**
 * Reads what falls on one place over time, for whatever adds it up. A run of readings costs a fraction of as many
 * samples, because the pressure is taken only every 16 s of the clock and interpolated. The results do not depend on
 * the order of the readings. It is a reusable destination, which belongs to one thread.
 */
public final class RainGauge {
    private static final double SPAN = 16;

    private final Pressure pressure = new Pressure();
    private final LocalClimate local = new LocalClimate();
    private final Blend blend = new Blend();

    private WeatherField field;
    private double x;
    private double z;
    private double blendFrom;
    private double spanStart;
    private double pressureAtStart;
    private double pressureAtEnd;
    private boolean drySpan;
    private double rain;
    private double snow;
    private double steadyUntil;

    /** Stands a gauge at a place, in metres. */
    public RainGauge(WeatherField field, double x, double z) {
        this.field = field;
        stand(field, x, z);
    }

    /** Moves the gauge, and asks the landscape again for the climate there. */
    public void stand(WeatherField newField, double newX, double newZ) {
        Require.place(newX, newZ);
        field = newField;
        x = newX;
        z = newZ;
        blendFrom = Double.NaN;
        spanStart = Double.NaN;
        local.survey(field.climate(), field.landscape(), x, z);
    }

    /** Until it is next stood, reads as if it were wholly above the snow line, or wholly below. */
    public void lift(boolean aboveSnowLine) {
        blendFrom = Double.NaN;
        local.lift(field.climate(), aboveSnowLine ? 1 : 0);
    }

    /** Returns whether {@link #lift} would change nothing. */
    public boolean isAsIf(boolean aboveSnowLine) {
        return local.high == (aboveSnowLine ? 1 : 0)
                || (local.freezing == 1 && field.climate().get(ClimateSetting.SNOW_LINE_OVER_PRESETS) == 0);
    }

    /** Takes a reading at a time in seconds. */
    public void read(double time) {
        if (!(time >= blendFrom && time < blend.steadyUntil)) {
            field.script.blendAt(x, z, time, blend);
            blend.freeze(local.presetCold);
            blendFrom = time;
        }
        rain = blend.rain;
        snow = blend.snow;
        steadyUntil = blend.steadyUntil;
        if (blend.natural == 0) {
            return;
        }
        if (!(time >= spanStart && time < spanStart + SPAN)) {
            enterSpan(SPAN * Math.floor(time / SPAN));
        }
        if (drySpan) {
            steadyUntil = Math.min(steadyUntil, spanStart + SPAN);
            return;
        }
        double now = Curves.lerp(pressureAtStart, pressureAtEnd, (time - spanStart) / SPAN);
        double falling = blend.natural * intensityAt(now);
        rain += falling * (1 - local.cold);
        snow += falling * local.cold;
        steadyUntil = time;
    }

    /** Returns how hard it rained at the last reading, 0 to 1. */
    public double rain() {
        return rain;
    }

    /** Returns how hard it snowed at the last reading, 0 to 1. */
    public double snow() {
        return snow;
    }

    /** Returns a time before which every later reading is sure to equal the last. */
    public double steadyUntil() {
        return steadyUntil;
    }

    /** Returns the dryness of the place, 0 to 1. */
    public double dryness() {
        return local.dryness;
    }

    /** Returns 1 where the biome freezes or the ground is well above the snow line, and 0 where snow melts. */
    public double cold() {
        return local.cold;
    }

    /** Returns the snow cover, 0 to 1, that stays on this place between snowfalls. */
    public double lastingSnow() {
        return local.cold * local.lastingSnow;
    }

    private void enterSpan(double start) {
        pressureAtStart = start == spanStart + SPAN ? pressureAtEnd : pressureAt(start);
        pressureAtEnd = pressureAt(start + SPAN);
        spanStart = start;
        drySpan = intensityAt(Math.min(pressureAtStart, pressureAtEnd)) == 0;
    }

    private double pressureAt(double time) {
        pressure.evaluate(field, x, z, time);
        return pressure.value;
    }

    private double intensityAt(double value) {
        return local.intensity(Classification.lowness(value));
    }
}
