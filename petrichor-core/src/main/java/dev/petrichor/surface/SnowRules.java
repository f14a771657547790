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

    /** The melt under trees beside that in the open, for the same warmth. Measured: 2.4 and 3.5 mm of water a degree-day. */
    static final double SHADE = 2.4 / 3.5;

    /** The fewest strides in a rough replay of a year. */
    private static final int STRIDES_OF_A_YEAR = 48;

    final boolean seasonal;
    final SnowSchedule schedule;
    final double greatestDepth;

    /** Metres in a second of full snowfall. */
    final double fallRate;

    /** The share of its way that snow settles in a step of the pack. */
    final double settling;

    /** The most steps that a rough replay takes at once. */
    final long longestStride;

    private final double stepSeconds;

    /** Metres in a second, for each degree above freezing. */
    private final double meltRate;

    SnowRules(Climate climate) {
        double day = climate.get(ClimateSetting.DAY_SECONDS);
        seasonal = climate.hasSeasons();
        schedule = SnowGauge.scheduleOf(climate);
        stepSeconds = schedule.timeOf(1);
        longestStride = 1 + (schedule.startOf(0) - schedule.yearBefore(0)) / STRIDES_OF_A_YEAR;
        greatestDepth = climate.get(ClimateSetting.SNOW_MAX_DEPTH);
        fallRate = climate.get(ClimateSetting.SNOWFALL_DEPTH) / 600;
        settling = stepSeconds / (stepSeconds + SETTLING_DAYS * day);
        meltRate = climate.get(ClimateSetting.SNOW_MELT_RATE) / 100 / day;
    }

    /** Returns the metres that fall in a step, under a gauge's last reading. */
    double fallen(SnowGauge gauge) {
        return fallRate * gauge.snow() * stepSeconds;
    }

    /** Returns the metres that can melt in it, where the warmth has a share of its effect. */
    double melting(SnowGauge gauge, double share) {
        return (share * meltRate * gauge.warmth() + RAIN_MELT * fallRate * gauge.rain()) * stepSeconds;
    }

    /** Returns the share of its way that snow settles in some steps. */
    double settlingIn(long steps) {
        // By squaring, because StrictMath.pow is slow and allocates on some JVMs.
        double left = 1;
        double factor = 1 - settling;
        for (long bits = steps; bits > 0; bits >>= 1) {
            left *= (bits & 1) == 0 ? 1 : factor;
            factor *= factor;
        }
        return 1 - left;
    }

    /** Returns the greatest depth that goes with a cover, in a climate with no seasons. */
    double depthUnder(double cover) {
        return greatestDepth * cover * cover * cover;
    }
}
