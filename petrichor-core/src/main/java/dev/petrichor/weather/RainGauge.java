package dev.petrichor.weather;

import dev.petrichor.internal.Curves;

/**
 * Reads what falls on one place over time, for whatever adds it up. A run of readings costs a fraction of as many
 * samples, because the pressure is taken only every 16 s of the clock and interpolated. The results do not depend on
 * the order of the readings. It is a reusable destination, which belongs to one thread.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class RainGauge {
    /** How many seconds back it is sure to read what really fell. Surface water is rebuilt from them. */
    public static final double MEMORY_SECONDS = History.REPLAYED_SECONDS;

    private static final double SPAN = 16;

    private final Pressure pressure = new Pressure();
    private final LocalClimate local = new LocalClimate();
    private final Blend blend = new Blend(false);

    private Climate climate;
    private Object lastField;
    private double x;
    private double z;
    private double scriptX;
    private double scriptZ;
    private double blendFrom;

    /** Until then no region shows here, so a replay under a world that changes at each tick need not ask them all. */
    private double noRegionUntil;

    private double spanStart;
    private double pressureAtStart;
    private double pressureAtEnd;
    private boolean drySpan;
    private double rain;
    private double snow;
    private double steadyUntil;

    /** Makes a gauge at a place, in metres. */
    public RainGauge(WeatherField field, double x, double z) {
        climate = field.climate();
        lastField = field.identity;
        moveTo(field, x, z);
    }

    /** Moves the gauge, and asks the landscape again for the climate there. */
    public void moveTo(WeatherField field, double newX, double newZ) {
        climate = field.climate();
        x = newX;
        z = newZ;
        scriptX = x;
        scriptZ = z;
        blendFrom = Double.NaN;
        spanStart = Double.NaN;
        local.survey(field, x, z);
    }

    /** Until it is next moved, takes the overrides from a place nearby. */
    public void takeOverridesAt(double atX, double atZ) {
        if (atX != scriptX || atZ != scriptZ) {
            scriptX = atX;
            scriptZ = atZ;
            blendFrom = Double.NaN;
        }
    }

    /** Until it is next moved, reads as if it were wholly above the snow line, or wholly below. */
    public void setSide(boolean aboveSnowLine) {
        blendFrom = Double.NaN;
        local.setAboveSnowLine(climate, aboveSnowLine ? 1 : 0);
    }

    /** Returns whether {@link #setSide} would change nothing. */
    public boolean readsAsOnSide(boolean aboveSnowLine) {
        return local.high == (aboveSnowLine ? 1 : 0)
                || (local.freezing == 1 && climate.get(ClimateSetting.SNOW_LINE_OVER_PRESETS) == 0);
    }

    /**
     * Takes a reading at a time in seconds, from the field in which it was placed or one with other overrides. It does not
     * keep the field, since thousands of idle gauges would each hold on to another script.
     */
    public void read(WeatherField field, double time) {
        boolean follows = time >= blendFrom && lastField.equals(field.identity);
        if (!(follows && time < blend.steadyUntil)) {
            lastField = field.identity;
            blend.reset();
            if (follows && time < noRegionUntil) {
                blend.changesAt(noRegionUntil);
            } else {
                field.script.addRegions(scriptX, scriptZ, time, blend);
                noRegionUntil = blend.natural == 1 && blend.falling() == 0 ? blend.steadyUntil : time;
            }
            field.script.addEverywhere(scriptX, scriptZ, time, blend);
            blend.freeze(local.presetCold);
            blendFrom = time;
        }
        rain = blend.sums[Mix.RAIN];
        snow = blend.sums[Mix.SNOW];
        steadyUntil = blend.steadyUntil;
        if (blend.natural == 0) {
            return;
        }
        if (!(time >= spanStart && time < spanStart + SPAN)) {
            enterSpan(field, SPAN * Math.floor(time / SPAN));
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

    private void enterSpan(WeatherField field, double start) {
        pressureAtStart = start == spanStart + SPAN ? pressureAtEnd : pressureAt(field, start);
        pressureAtEnd = pressureAt(field, start + SPAN);
        spanStart = start;
        drySpan = intensityAt(Math.min(pressureAtStart, pressureAtEnd)) == 0;
    }

    private double pressureAt(WeatherField field, double time) {
        pressure.evaluate(field, x, z, time);
        return pressure.value;
    }

    private double intensityAt(double value) {
        return local.intensity(Classification.lowness(value));
    }
}
