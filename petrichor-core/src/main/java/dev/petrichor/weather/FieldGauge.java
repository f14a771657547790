package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import dev.petrichor.weather.internal.RainGauge;

/** A {@link RainGauge} that reads the field's pressure and script directly. */
final class FieldGauge implements RainGauge {
    private static final double SPAN = 16;

    private final Pressure pressure = new Pressure();
    private final LocalClimate local = new LocalClimate();
    private final Blend blend = new Blend();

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

    FieldGauge(WeatherField field, double x, double z) {
        climate = field.climate();
        lastField = field.identity;
        stand(field, x, z);
    }

    @Override
    public void stand(WeatherField field, double newX, double newZ) {
        climate = field.climate();
        x = newX;
        z = newZ;
        scriptX = x;
        scriptZ = z;
        blendFrom = Double.NaN;
        spanStart = Double.NaN;
        local.survey(field, x, z);
    }

    @Override
    public void readScriptAt(double atX, double atZ) {
        if (atX != scriptX || atZ != scriptZ) {
            scriptX = atX;
            scriptZ = atZ;
            blendFrom = Double.NaN;
        }
    }

    @Override
    public void lift(boolean aboveSnowLine) {
        blendFrom = Double.NaN;
        local.lift(climate, aboveSnowLine ? 1 : 0);
    }

    @Override
    public boolean isAsIf(boolean aboveSnowLine) {
        return local.high == (aboveSnowLine ? 1 : 0)
                || (local.freezing == 1 && climate.get(ClimateSetting.SNOW_LINE_OVER_PRESETS) == 0);
    }

    @Override
    public void read(WeatherField field, double time) {
        boolean follows = time >= blendFrom && lastField.equals(field.identity);
        if (!(follows && time < blend.steadyUntil)) {
            lastField = field.identity;
            blend.reset();
            if (follows && time < noRegionUntil) {
                blend.changesAt(noRegionUntil);
            } else {
                field.script.addRegions(scriptX, scriptZ, time, blend);
                noRegionUntil = blend.natural == 1 && blend.rain + blend.snow == 0 ? blend.steadyUntil : time;
            }
            field.script.addEverywhere(scriptX, scriptZ, time, blend);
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

    @Override
    public double rain() {
        return rain;
    }

    @Override
    public double snow() {
        return snow;
    }

    @Override
    public double steadyUntil() {
        return steadyUntil;
    }

    @Override
    public double dryness() {
        return local.dryness;
    }

    @Override
    public double cold() {
        return local.cold;
    }

    @Override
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
