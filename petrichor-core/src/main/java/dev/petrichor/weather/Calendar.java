package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import java.util.Arrays;

/**
 * Turns the clock into the hour and the time of year. The year's phase goes from 0 to 1, by a quarter in each season
 * however long that is. It is immutable.
 */
final class Calendar {
    /** The phase of the warmest and longest day. */
    private static final double MIDSUMMER = 0.375;

    private static final double HOUR_AT_CLOCK_ZERO = 9;

    /** The tilt of the Earth's axis, in radians. */
    static final double TILT = 0.409;

    private static final Season[] SEASONS = {Season.SPRING, Season.SUMMER, Season.AUTUMN, Season.WINTER};

    final boolean hasSeasons;
    final double daySeconds;
    final double yearSeconds;

    /** The share of the year at which each season begins, and then 1. */
    private final double[] starts = new double[SEASONS.length + 1];

    Calendar(Climate climate) {
        daySeconds = climate.get(ClimateSetting.DAY_SECONDS);
        yearSeconds = daySeconds * climate.get(ClimateSetting.YEAR_DAYS);
        hasSeasons = yearSeconds > 0;
        starts[1] = climate.get(ClimateSetting.SPRING_LENGTH);
        starts[2] = starts[1] + climate.get(ClimateSetting.SUMMER_LENGTH);
        starts[3] = starts[2] + climate.get(ClimateSetting.AUTUMN_LENGTH);
        starts[4] = starts[3] + climate.get(ClimateSetting.WINTER_LENGTH);
        for (int i = 1; i < starts.length; i++) {
            starts[i] /= starts[4];
        }
    }

    double hour(double time) {
        double days = HOUR_AT_CLOCK_ZERO / 24 + time / daySeconds;
        return 24 * (days - Math.floor(days));
    }

    /** Returns 0 if there are no seasons. */
    double phase(double time) {
        if (!hasSeasons) {
            return 0;
        }
        double years = time / yearSeconds;
        double share = years - Math.floor(years);
        int season = 0;
        while (season < SEASONS.length - 1 && share >= starts[season + 1]) {
            season++;
        }
        return (season + (share - starts[season]) / (starts[season + 1] - starts[season])) / SEASONS.length;
    }

    /** Returns the time at which a season of the first year has come a share of its way. */
    double timeOf(Season season, double progress) {
        int index = Arrays.asList(SEASONS).indexOf(season);
        return yearSeconds * Curves.lerp(starts[index], starts[index + 1], progress);
    }

    Season season(double phase) {
        return hasSeasons ? SEASONS[Math.min(SEASONS.length - 1, (int) (phase * SEASONS.length))] : Season.NONE;
    }

    /** Returns 1 at midsummer and -1 at midwinter, or 0 if there are no seasons. */
    double summer(double phase) {
        return hasSeasons ? Curves.wave(phase - MIDSUMMER) : 0;
    }
}
