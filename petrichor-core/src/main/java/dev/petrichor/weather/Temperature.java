package dev.petrichor.weather;

import static dev.petrichor.internal.Curves.clamp;
import static dev.petrichor.internal.Curves.lerp;
import static dev.petrichor.internal.Curves.ramp;
import static dev.petrichor.internal.Curves.smooth;
import static dev.petrichor.internal.Curves.wave;

/** The rules of the air's temperature, in degrees Celsius. The numbers are tuned by eye. */
final class Temperature {
    /** From here up nothing falls as snow. At 0 all of it does. */
    static final double ALL_RAIN = 2;

    /** The most that a front adds ahead of it, and takes behind it. */
    static final double FRONT = 3;

    /** The highest yearly mean of a biome that freezes. */
    static final double FREEZING_MEAN = -2;

    private static final double WARMEST_HOUR = 15.5;

    /** The share of the daily swing that full cloud takes away. */
    private static final double CLOUD_DAMPING = 0.7;

    // Game mountains are small, so the air cools by this much over the last third of the way up to the snow line.
    private static final double CHILL_AT_SNOW_LINE = 8;
    private static final double SHORTEST_CLIMB = 24;
    private static final double GREATEST_CHILL = 30;

    /** With no seasons, warm land is as in late spring: this share of the way from its mean to midsummer. */
    private static final double LATE_SPRING = 0.4;

    // With no seasons, how far from 0 a day's mean stays, and how far any hour does. A preset keeps the latter too.
    private static final double MEAN_MARGIN = 7;
    private static final double MARGIN = 3;

    /** The intensity from which a preset's rain or snow has brought its own air. */
    private static final double OWN_AIR = 0.1;

    private Temperature() {}

    /** Returns how much colder than its biome a place is, at a height in metres. */
    static double chill(double height, double snowLine) {
        if (snowLine == WeatherField.NO_SNOW_LINE) {
            return 0;
        }
        double climb = Math.max(SHORTEST_CLIMB, Math.abs(snowLine) / 3);
        return GREATEST_CHILL * clamp(CHILL_AT_SNOW_LINE / GREATEST_CHILL * (1 + (height - snowLine) / climb));
    }

    /** Returns 1 in the afternoon and -1 before dawn. */
    static double afternoon(double hour) {
        return wave((hour - WARMEST_HOUR) * (1 / 24.0));
    }

    /** Returns how far a cloudless day swings either way. Dry air holds less heat overnight. */
    static double dailySwing(LocalClimate local) {
        return 3 + 5 * local.dryness;
    }

    /** Returns what a front adds: warmth while the pressure falls, and cold while it rises again. It takes the pressure's slope along the wind. */
    static double front(double falling) {
        return FRONT * (2 * smooth(clamp(0.5 + 0.2 * falling)) - 1);
    }

    /** Returns a day's mean, for a {@link Calendar#summer}. */
    static double mean(LocalClimate local, double summer) {
        return local.meanTemperature + summer * local.seasonalSwing - local.chill;
    }

    /** Returns the temperature before a preset has had its say. */
    static double natural(LocalClimate local, double summer, double afternoon, double cloudCover, double front) {
        double offset = afternoon * dailySwing(local) * (1 - CLOUD_DAMPING * cloudCover) + front;
        if (local.seasonal) {
            return mean(local, summer) + offset;
        }
        // With no seasons, biome and height alone decide what falls, and the temperature has to agree with them.
        double warmth = 1 - 2 * local.cold;
        return warmth > 0
                ? warmth * Math.max(MARGIN, Math.max(MEAN_MARGIN, mean(local, LATE_SPRING)) + offset)
                : -warmth * Math.min(-MARGIN, Math.min(-MEAN_MARGIN, mean(local, 0)) + offset);
    }

    /** Returns the temperature under a script's rain and snow, whose type holds in any season. */
    static double scripted(double natural, double rain, double snow) {
        if (rain + snow == 0) {
            return natural;
        }
        double own = lerp(Math.max(natural, MARGIN), Math.min(natural, -MARGIN), snow / (rain + snow));
        return lerp(natural, own, smooth(ramp(0, OWN_AIR, rain + snow)));
    }

    /** Returns the share of what falls that is snow, in a climate with seasons. */
    static double snowShare(double temperature) {
        return smooth(clamp(1 - temperature * (1 / ALL_RAIN)));
    }

    /** Returns the hoar frost, 0 to 1, that a cold, clear and dry night lays and the morning's sun takes. */
    static double frost(double temperature, double hour, double summer, double cloudCover, double dryness) {
        double sunrise = Fog.sunrise(summer);
        double night = hour > 18 ? ramp(21, 27, hour) : Math.min(ramp(-3, 3, hour), ramp(sunrise + 3, sunrise, hour));
        return night * ramp(1, -2, temperature) * ramp(0.75, 0.4, cloudCover) * ramp(1, 0.6, dryness);
    }
}
