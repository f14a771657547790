package dev.petrichor.weather;

import java.util.Locale;

/** A number that holds for a whole {@link Climate}. Any values in range leave water that a replay can rebuild. */
public enum ClimateSetting {
    /**
     * The surface height in metres from which it snows in every biome. From -100,000 to 100,000. The standard is 72, but
     * in a world with no {@link Landscape} there is no line until this or {@link #SNOW_LINE_OVER_PRESETS} is set.
     */
    SNOW_LINE(72, -100_000, 100_000),
    /**
     * The share of a preset's rain that falls as snow above the snow line. At 0 a preset holds at every height. From 0
     * to 1; the standard is 0.
     */
    SNOW_LINE_OVER_PRESETS(0, 0, 1),
    /** Strikes of lightning in a minute on a square kilometre, in a full storm. From 0 to 15; the standard is 0.3. */
    LIGHTNING_RATE(0.3, 0, 15),
    /** The breadth of a high or a low, in metres. From 1,000 to 1,000,000; the standard is 4,000. */
    FRONT_SIZE(4000, 1000, 1_000_000),
    /** The mean speed of the prevailing wind, which carries the fronts, in m/s. From 0.1 to 20; the standard is 4. */
    DRIFT_SPEED(4, 0.1, 20),
    /**
     * Seconds between steps of the surface water. A replay costs more as this shrinks. From 0.1 to 5; the standard is
     * 0.5.
     */
    WATER_TICK(0.5, 0.1, 5),
    /** Seconds that a porous surface under a full film takes to soak. From 1 to 300; the standard is 30. */
    ABSORB_SECONDS(30, 1, 300),
    /** How many times longer absorbed water takes to dry than the film. From 1 to 10; the standard is 4. */
    ABSORBED_SLOWNESS(4, 1, 10),
    /** Seconds in which puddles come within 5% of their level. From 1 to 600; the standard is 60. */
    PUDDLE_FILL_SECONDS(60, 1, 600),
    /** Seconds in which full puddles vanish. From 10 to 900; the standard is 300. */
    PUDDLE_DRAIN_SECONDS(300, 10, 900),
    /** Seconds of full snowfall that cover the ground. From 10 to 900; the standard is 180. */
    SNOW_FILL_SECONDS(180, 10, 900),
    /** Seconds in which full cover melts. From 10 to 900; the standard is 360. */
    SNOW_MELT_SECONDS(360, 10, 900),
    /** The length of a game day in seconds, which paces the soil. From 60 to 1,000,000; the standard is 1,200. */
    DAY_SECONDS(1200, 60, 1_000_000),
    /** Game days of full rain that soak dry soil. From 0.01 to 1,000; the standard is 0.5. */
    SOIL_FILL_DAYS(0.5, 0.01, 1000),
    /** Game days in which soaked soil dries out, at a dryness of 0.5. From 0.01 to 1,000; the standard is 3. */
    SOIL_DRY_DAYS(3, 0.01, 1000),
    /** Game days of parched soil that make a drought. From 0.01 to 1,000; the standard is 2. */
    DROUGHT_DAYS(2, 0.01, 1000),
    /** Game days in a year, which switches the seasons on. From 1 to 10,000, or the standard 0 for no seasons. */
    YEAR_DAYS(0, 0, 10_000),
    /** The length of spring beside those of the other seasons. From 0.1 to 1,000; the standard is 1. */
    SPRING_LENGTH(1, 0.1, 1000),
    /** The same for summer. */
    SUMMER_LENGTH(1, 0.1, 1000),
    /** The same for autumn. */
    AUTUMN_LENGTH(1, 0.1, 1000),
    /** The same for winter. */
    WINTER_LENGTH(1, 0.1, 1000),
    /** Metres of snow that ten minutes of full snowfall lay, before it settles. From 0 to 1; the standard is 0.16. */
    SNOWFALL_DEPTH(0.16, 0, 1),
    /** The greatest depth of snow, in metres. From 0 to 2; the standard is 0.6. */
    SNOW_MAX_DEPTH(0.6, 0, 2),
    /**
     * With seasons, the millimetres of water that melt in a game day for each degree above 0. Fresh snow is a tenth
     * water. From 0.1 to 100; the standard is 3.5.
     */
    SNOW_MELT_RATE(3.5, 0.1, 100),
    /** How thick the fog of calm, damp mornings gets. From 0, for none, to the standard 1. */
    NATURAL_FOG(1, 0, 1);

    private final double standard;
    private final double least;
    private final double most;

    ClimateSetting(double standard, double least, double most) {
        this.standard = standard;
        this.least = least;
        this.most = most;
    }

    /** Returns its key in a climate file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the least value allowed. */
    public double least() {
        return least;
    }

    /** Returns the greatest value allowed. */
    public double most() {
        return most;
    }

    double standard() {
        return standard;
    }
}
