package dev.petrichor.weather;

import java.util.Locale;

/** A number that holds for a whole {@link Climate}. Any values in range leave water that a replay can rebuild. */
public enum ClimateSetting {
    /** The surface height in metres from which it snows in every biome. */
    SNOW_LINE(72, -100_000, 100_000),
    /** The share of a preset's rain that falls as snow above the snow line. At 0 a preset holds at every height. */
    SNOW_LINE_OVER_PRESETS(0, 0, 1),
    /** Strikes of lightning in a minute on a square kilometre, in a full storm. */
    LIGHTNING_RATE(0.3, 0, 15),
    /** The breadth of a high or a low, in metres. */
    FRONT_SIZE(4000, 1000, 1_000_000),
    /** The mean speed of the prevailing wind, which carries the fronts, in m/s. */
    DRIFT_SPEED(4, 0.1, 20),
    /** Seconds between steps of the surface water. A replay costs more as this shrinks. */
    WATER_TICK(0.5, 0.1, 5),
    /** Seconds that a porous surface under a full film takes to soak. */
    ABSORB_SECONDS(30, 1, 300),
    /** How many times longer absorbed water takes to dry than the film. */
    ABSORBED_SLOWNESS(4, 1, 10),
    /** Seconds in which puddles come within 5% of their level. */
    PUDDLE_FILL_SECONDS(60, 1, 600),
    /** Seconds in which full puddles vanish. */
    PUDDLE_DRAIN_SECONDS(300, 10, 900),
    /** Seconds of full snowfall that cover the ground. */
    SNOW_FILL_SECONDS(180, 10, 900),
    /** Seconds in which full cover melts. */
    SNOW_MELT_SECONDS(360, 10, 900),
    /** The length of a game day in seconds, which paces the soil. */
    DAY_SECONDS(1200, 60, 1_000_000),
    /** Game days of full rain that soak dry soil. */
    SOIL_FILL_DAYS(0.5, 0.01, 1000),
    /** Game days in which soaked soil dries out, at a dryness of 0.5. */
    SOIL_DRY_DAYS(3, 0.01, 1000),
    /** Game days of parched soil that make a drought. */
    DROUGHT_DAYS(2, 0.01, 1000);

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
