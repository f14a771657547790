package dev.petrichor.surface;

import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.SnowGauge;
import dev.petrichor.weather.SnowSchedule;

/** A climate's numbers for the depth of snow. Snow is counted in metres as it fell, a tenth of which is water. */
final class SnowRules {
    /** The depth in metres from which the seasons' snowpack hides the ground. Tuned by eye. */
    static final double COVERING_DEPTH = 0.04;

    /** The share of its fresh depth that snow settles to. Tuned by eye. */
    static final double SETTLED = 0.7;

    /** The time constant of that, in game days. */
    private static final double SETTLING_DAYS = 3;

    /** The snow that rain melts, as a share of what would fall at the same intensity. Tuned by eye. */
    private static final double RAIN_MELT = 0.25;

    final boolean seasonal;
    final SnowSchedule schedule;
    final double yearSeconds;
    final double greatestDepth;

    /** Metres in a second of full snowfall. */
    final double fallRate;

    final double settlingSeconds;

    /** Metres in a second, for each degree above freezing. */
    private final double meltRate;

    SnowRules(Climate climate) {
        double day = climate.get(ClimateSetting.DAY_SECONDS);
        seasonal = climate.hasSeasons();
        schedule = SnowGauge.scheduleOf(climate);
        yearSeconds = day * climate.get(ClimateSetting.YEAR_DAYS);
        greatestDepth = climate.get(ClimateSetting.SNOW_MAX_DEPTH);
        fallRate = climate.get(ClimateSetting.SNOWFALL_DEPTH) / 600;
        settlingSeconds = SETTLING_DAYS * day;
        meltRate = climate.get(ClimateSetting.SNOW_MELT_RATE) / 100 / day;
    }

    /** Returns the metres that melt in a second, under a gauge's last reading. */
    double melting(SnowGauge gauge) {
        return meltRate * gauge.warmth() + RAIN_MELT * fallRate * gauge.rain();
    }

    /** Returns the greatest depth that goes with a cover, in a climate with no seasons. */
    double depthUnder(double cover) {
        return greatestDepth * cover * cover * cover;
    }
}
