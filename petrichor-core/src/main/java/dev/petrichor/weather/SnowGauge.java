package dev.petrichor.weather;

/**
 * Reads the weather of a {@link RainGauge}'s place at the steps of the seasons' snowpack, as far back as that remembers. It
 * is a reusable destination, which belongs to one thread.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class SnowGauge {
    /** The values of {@link Temperature#afternoon} in the middle of four equal parts of a day's swing. */
    private static final double[] AFTERNOONS = {-0.91, -0.37, 0.37, 0.91};

    /** Roughly the mean cloud cover of natural weather. */
    private static final double USUAL_CLOUD = 0.5;

    /**
     * The share of the usual snowfall that a long time hardly falls short of. A rough replay counts on no more, because snow that
     * it lacks can evaporate, and snow that it invents has to come from somewhere.
     */
    private static final double SURE_SNOWFALL = 0.5;

    private final RainGauge place;
    private final LocalClimate local;
    private final Pressure pressure;
    private final Blend blend = new Blend(false);

    // The steps that may be read, and those for which the blend holds.
    private long first;
    private long last;
    private long blendFrom;
    private long blendUntil;

    private double rain;
    private double snow;
    private double warmth;

    SnowGauge(RainGauge place, LocalClimate local, Pressure pressure) {
        this.place = place;
        this.local = local;
        this.pressure = pressure;
    }

    /** Returns the steps of a climate's snowpack. */
    public static SnowSchedule scheduleOf(Climate climate) {
        return climate.snowSchedule;
    }

    /** Begins the readings, of one field and at one place, that take the pack to a step. */
    public void begin(SnowSchedule schedule, long target) {
        first = schedule.oldestFor(target);
        last = target;
        blendUntil = blendFrom;
    }

    /**
     * Takes the reading of a step.
     *
     * @param bare whether there is nothing to melt, so that only snowfall need be right
     */
    public void read(WeatherField field, long step, boolean bare) {
        Climate climate = field.climate();
        double time = climate.snowSchedule.timeOf(step);
        readScript(field, step);
        double summer = place.summerAt(step, time);
        double mean = Temperature.mean(local, summer);
        double swing = Temperature.dailySwing(local) + Temperature.FRONT;
        if (bare && snow == 0 && mean - swing >= Temperature.ALL_RAIN) {
            return;
        }
        if (rain == 0 && mean + swing < 0 && blend.heldShare == 0) {
            // Nothing can thaw, so neither the hour nor the front matters.
            if (blend.natural > 0) {
                place.evaluatePressure(PressureCache.ofStep(step), field, time, false);
                snow += blend.natural * local.intensity(Classification.lowness(pressure.value));
            }
            return;
        }
        double cloudCover = blend.sums[Mix.CLOUD_COVER];
        double front = 0;
        double falling = 0;
        if (blend.natural > 0) {
            place.evaluatePressure(PressureCache.ofStep(step), field, time, true);
            double lowness = Classification.lowness(pressure.value);
            cloudCover += blend.natural * Classification.cloudCover(lowness);
            front = blend.natural * pressure.front;
            falling = blend.natural * local.intensity(lowness);
        }
        double afternoon = Temperature.afternoon(climate.calendar.hour(time));
        double natural = Temperature.natural(local, summer, afternoon, cloudCover, front);
        double cold = Temperature.snowShare(natural);
        warmth = Math.max(0, blend.held(Temperature.scripted(natural, rain, snow)));
        rain += falling * (1 - cold);
        snow += falling * cold;
    }

    /**
     * Takes one reading for some steps through which the script stays the same, with natural weather at its mean over all
     * pressures and hours. Returns the step after the last of them.
     *
     * @param end the step before which it stops at the latest
     */
    public long readUsual(WeatherField field, long step, long end) {
        Climate climate = field.climate();
        readScript(field, step);
        double naturalShare = blend.natural;
        double scriptedCloud = blend.sums[Mix.CLOUD_COVER];
        double heldShare = blend.heldShare;
        double heldDegrees = blend.heldDegrees;
        long until = nextChange(field, end);
        double time = (climate.snowSchedule.timeOf(step) + climate.snowSchedule.timeOf(until)) / 2;
        double summer = climate.calendar.summer(climate.calendar.phase(time));
        double cloudCover = scriptedCloud + naturalShare * USUAL_CLOUD;
        // It errs toward less snow, unless a run may start in the middle of a thaw.
        double front = climate.snowSchedule.hasSeveralRunsAYear() ? 0 : naturalShare * Temperature.FRONT;
        double cold = 0;
        for (double afternoon : AFTERNOONS) {
            double natural = Temperature.natural(local, summer, afternoon, cloudCover, front);
            cold += Temperature.snowShare(natural) / AFTERNOONS.length;
            warmth += Math.max(0, Temperature.scripted(natural, rain, snow) * (1 - heldShare) + heldDegrees)
                    / AFTERNOONS.length;
        }
        double falling = naturalShare * local.meanIntensity();
        rain += falling * (1 - cold);
        snow += falling * cold * SURE_SNOWFALL;
        return until;
    }

    /** Returns how hard it rained at the last reading, 0 to 1. */
    public double rain() {
        return rain;
    }

    /** Returns how hard it snowed at the last reading, 0 to 1. */
    public double snow() {
        return snow;
    }

    /** Returns the degrees above freezing at the last reading, or 0. */
    public double warmth() {
        return warmth;
    }

    /** It compares values, because where the archive's spells end depends on what else it holds, and the pack must not. */
    private long nextChange(WeatherField field, long end) {
        double natural = blend.natural;
        double cloudCover = blend.sums[Mix.CLOUD_COVER];
        double heldShare = blend.heldShare;
        double heldDegrees = blend.heldDegrees;
        while (blendUntil < end) {
            takeBlend(field, blendUntil);
            boolean sameFall = blend.sums[Mix.RAIN] == rain && blend.sums[Mix.SNOW] == snow;
            boolean sameAir = blend.heldShare == heldShare && blend.heldDegrees == heldDegrees;
            if (!sameFall || !sameAir || blend.natural != natural || blend.sums[Mix.CLOUD_COVER] != cloudCover) {
                return blendFrom;
            }
        }
        return end;
    }

    private void takeBlend(WeatherField field, long step) {
        blendFrom = step;
        blendUntil = field.archiveOf(first, last).blendAt(place.x, place.z, step, blend);
        blend.freeze(local.presetCold);
    }

    private void readScript(WeatherField field, long step) {
        if (step < blendFrom || step >= blendUntil) {
            takeBlend(field, step);
        }
        rain = blend.sums[Mix.RAIN];
        snow = blend.sums[Mix.SNOW];
        warmth = 0;
    }
}
