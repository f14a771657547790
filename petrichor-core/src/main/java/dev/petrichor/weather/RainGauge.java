package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import org.jspecify.annotations.Nullable;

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

    /** Stands for the temperature where it is sure to be too warm for ice, and nothing else depends on it. */
    private static final double MILD = 10;

    /** With seasons, the degrees above that which add 1 to the dryness. Tuned by eye. */
    private static final double DEGREES_OF_DRYNESS = 50;

    private final Pressure pressure = new Pressure();
    private final LocalClimate local = new LocalClimate();
    private final Blend blend = new Blend(false);

    double x;
    double z;

    private @Nullable PressureCache cache;
    private Climate climate;
    private Object lastField;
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
    private @Nullable SnowGauge snowGauge;

    // The air, which is held through a span while the script is steady. The span's start is NaN when it is out of date.
    private double airStart;
    private double frontAtStart;
    private double frontAtEnd;
    private double temperature;
    private double frost;
    private double cold;
    private double dryness;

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
        cold = local.cold;
        dryness = local.dryness;
    }

    /** From now on, keeps its pressures where other gauges find them. */
    public void share(PressureCache shared) {
        cache = shared;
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
        local.setSide(climate, aboveSnowLine);
        cold = local.cold;
    }

    /** Returns whether {@link #setSide} would change nothing. */
    public boolean readsAsOnSide(boolean aboveSnowLine) {
        return local.high == (aboveSnowLine ? 1 : 0)
                || (local.freezing == 1 && !local.seasonal && climate.get(ClimateSetting.SNOW_LINE_OVER_PRESETS) == 0);
    }

    /**
     * Takes a reading at a time in seconds, from the field in which it was placed or one with other overrides. It does not
     * keep the field, since thousands of idle gauges would each hold on to another script.
     */
    public void read(WeatherField field, double time) {
        read(field, time, true);
    }

    /** Takes a reading of which only rain and snow are needed. With no seasons that is quicker. */
    public void readFall(WeatherField field, double time) {
        read(field, time, local.seasonal);
    }

    private void read(WeatherField field, double time, boolean withAir) {
        readScript(field, time);
        rain = blend.sums[Mix.RAIN];
        snow = blend.sums[Mix.SNOW];
        steadyUntil = blend.steadyUntil;
        if (blend.natural > 0 && !(time >= spanStart && time < spanStart + SPAN)) {
            enterSpan(field, SPAN * Math.floor(time / SPAN));
        }
        if (withAir) {
            readAir(time);
        }
        if (blend.natural == 0) {
            return;
        }
        if (drySpan) {
            steadyUntil = Math.min(steadyUntil, spanStart + SPAN);
            return;
        }
        double now = Curves.lerp(pressureAtStart, pressureAtEnd, (time - spanStart) / SPAN);
        double falling = blend.natural * intensityAt(now);
        rain += falling * (1 - cold);
        snow += falling * cold;
        steadyUntil = time;
    }

    /** Returns a gauge for the snowpack of the place and the side where this one is now. */
    public SnowGauge forSnowpack() {
        snowGauge = snowGauge == null ? new SnowGauge(this, local, pressure) : snowGauge;
        return snowGauge;
    }

    /** Returns the temperature at the last reading, in degrees Celsius. With no seasons it is right only near 0 and below. */
    public double temperature() {
        return temperature;
    }

    /** Returns the hoar frost that the air of the last reading would lay, 0 to 1. */
    public double frost() {
        return frost;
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

    /**
     * Returns a time before which natural rain or snow is sure to fall at least this hard, and to change evenly, from the last
     * reading on. It is in the past if the last reading found none.
     */
    public double fallsUntil(double intensity) {
        boolean falls = blend.natural == 1 && intensityAt(Math.max(pressureAtStart, pressureAtEnd)) >= intensity;
        return falls ? Math.min(blend.steadyUntil, spanStart + SPAN) : Double.NEGATIVE_INFINITY;
    }

    /** Returns a time before which the script is sure to ask for what it did at the last reading. */
    public double scriptSteadyUntil() {
        return blend.steadyUntil;
    }

    /** Returns the dryness of the place, 0 to 1, which with seasons follows the temperature of the last reading. */
    public double dryness() {
        return dryness;
    }

    /** Returns the dryness of the biomes here, 0 to 1. */
    public double usualDryness() {
        return local.dryness;
    }

    /** Returns 1 where snow lies and 0 where it melts: by biome and height, or with seasons or a preset's own temperature by the last reading. */
    public double cold() {
        double share = Math.min(1, blend.heldShare);
        return share == 0 ? cold : Curves.lerp(cold, Temperature.snowShare(blend.heldDegrees / blend.heldShare), share);
    }

    /** Returns the snow cover, 0 to 1, that stays on this place between snowfalls. With seasons the snowpack does that. */
    public double lastingSnow() {
        return local.seasonal ? 0 : local.cold * local.lastingSnow;
    }

    double summerAt(long step, double time) {
        Calendar calendar = climate.calendar;
        return cache == null ? calendar.summer(calendar.phase(time)) : cache.summer(calendar, step, time);
    }

    void evaluatePressure(int slot, WeatherField field, double time, boolean withFront) {
        if (cache == null) {
            pressure.evaluate(field, x, z, time, withFront);
        } else {
            cache.evaluate(slot, field, x, z, time, withFront, pressure);
        }
    }

    private void readScript(WeatherField field, double time) {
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
            airStart = Double.NaN;
        }
    }

    /** Works out the air under the script's rain and snow. */
    private void readAir(double time) {
        if (!local.seasonal && local.cold == 0 && snow == 0 && blend.heldShare == 0) {
            temperature = MILD;
            frost = 0;
            return;
        }
        if (!(time >= airStart && time < airStart + SPAN)) {
            airStart = SPAN * Math.floor(time / SPAN);
            double hour = climate.calendar.hour(airStart);
            double summer = climate.calendar.summer(climate.calendar.phase(airStart));
            double cloudCover = blend.sums[Mix.CLOUD_COVER]
                    + blend.natural * Classification.cloudCover(Classification.lowness(pressureAtStart));
            double natural = Temperature.natural(
                    local, summer, Temperature.afternoon(hour), cloudCover, blend.natural * frontAtStart);
            temperature = blend.held(Temperature.scripted(natural, rain, snow));
            frost = Temperature.frost(temperature, hour, summer, cloudCover, local.dryness);
            if (local.seasonal) {
                cold = Temperature.snowShare(natural);
                dryness = Curves.clamp(local.dryness + (temperature - MILD) / DEGREES_OF_DRYNESS);
            }
        }
        steadyUntil = Math.min(steadyUntil, airStart + SPAN);
    }

    private void enterSpan(WeatherField field, double start) {
        if (start != spanStart + SPAN) {
            takeEnd(field, start);
        }
        pressureAtStart = pressureAtEnd;
        frontAtStart = frontAtEnd;
        takeEnd(field, start + SPAN);
        spanStart = start;
        drySpan = intensityAt(Math.min(pressureAtStart, pressureAtEnd)) == 0;
    }

    private void takeEnd(WeatherField field, double time) {
        evaluatePressure(PressureCache.ofSpan((long) (time / SPAN)), field, time, true);
        pressureAtEnd = pressure.value;
        frontAtEnd = pressure.front;
    }

    private double intensityAt(double value) {
        return local.intensity(Classification.lowness(value));
    }
}
