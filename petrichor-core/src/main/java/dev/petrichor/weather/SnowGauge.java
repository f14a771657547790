package dev.petrichor.weather;

import dev.petrichor.internal.Curves;

/**
 * Reads the weather of a {@link RainGauge}'s place at the steps of the seasons' snowpack, as far back as that remembers. It
 * is a reusable destination, which belongs to one thread.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class SnowGauge {
    private final RainGauge place;
    private final LocalClimate local;
    private final Pressure pressure;
    private final Blend blend = new Blend(false);
    private final Blend scratch = new Blend(false);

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

    /**
     * Takes the reading of a step.
     *
     * @param bare whether there is nothing to melt, so that only snowfall need be right
     */
    public void read(WeatherField field, long step, boolean bare) {
        Climate climate = field.climate();
        double time = climate.snowSchedule.timeOf(step);
        field.archive.blendAt(field, place.x, place.z, step, scratch, blend);
        blend.freeze(local.presetCold);
        rain = blend.sums[Mix.RAIN];
        snow = blend.sums[Mix.SNOW];
        warmth = 0;
        double summer = climate.calendar.summer(climate.calendar.phase(time));
        double coldest = Temperature.mean(local, summer) - Temperature.dailySwing(local) - Temperature.FRONT;
        if (bare && snow == 0 && coldest >= Temperature.ALL_RAIN) {
            return;
        }
        double cloudCover = blend.sums[Mix.CLOUD_COVER];
        double front = 0;
        double falling = 0;
        if (blend.natural > 0) {
            place.evaluatePressure(PressureCache.ofStep(step), field, time);
            double lowness = Classification.lowness(pressure.value);
            cloudCover += blend.natural * Classification.cloudCover(lowness);
            front = blend.natural * pressure.front;
            falling = blend.natural * local.intensity(lowness);
        }
        double afternoon = Temperature.afternoon(climate.calendar.hour(time));
        double natural = Temperature.natural(local, summer, afternoon, cloudCover, front);
        double cold = Temperature.snowShare(natural);
        warmth = Math.max(0, Temperature.scripted(natural, rain, snow));
        rain += falling * (1 - cold);
        snow += falling * cold;
    }

    /** Takes the mean, over all weather and all hours, of the readings at one time of year. */
    public void readUsual(Climate climate, double time) {
        double mean = Temperature.mean(local, climate.calendar.summer(climate.calendar.phase(time)));
        // As if the temperature were spread evenly over the daily swing either side of its mean.
        double spread = Temperature.dailySwing(local);
        double thawing = Curves.ramp(-spread, spread, mean);
        warmth = mean >= spread ? mean : spread * thawing * thawing;
        rain = local.meanIntensity() * thawing;
        snow = local.meanIntensity() - rain;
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
}
