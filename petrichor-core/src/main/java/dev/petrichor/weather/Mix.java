package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * What one track asks for at one moment, as the weighted sums of a {@link Blend}. It is immutable.
 *
 * @param natural the share that the track leaves to whatever lies beneath it
 */
record Mix(
        double natural,
        double rain,
        double snow,
        double cloudCover,
        double light,
        double lightning,
        double windSpeed,
        double windX,
        double windZ,
        double fallWindSpeed,
        double fallWindX,
        double fallWindZ,
        double fallSpeed) {
    static final int SIZE = 13;

    /** More than rounding can move a share. */
    private static final double SLACK = 0.02;

    /** Takes what {@link #values} gave. */
    static Mix of(double[] v) {
        return new Mix(v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7], v[8], v[9], v[10], v[11], v[12]);
    }

    double[] values() {
        return new double[] {
            natural,
            rain,
            snow,
            cloudCover,
            light,
            lightning,
            windSpeed,
            windX,
            windZ,
            fallWindSpeed,
            fallWindX,
            fallWindZ,
            fallSpeed
        };
    }

    /**
     * Returns this, if a blend of presets could have given it, within the rounding.
     *
     * @throws IllegalArgumentException otherwise
     */
    Mix checked() {
        double falling = rain + snow;
        Require.within("a blend's natural share", natural, 0, 1 + SLACK);
        Require.within("a blend's rain", rain, 0, 1 + SLACK);
        Require.within("a blend's snow", snow, 0, 1 + SLACK - rain);
        for (double share : new double[] {cloudCover, light, lightning}) {
            Require.within("a blend's cloud, light or lightning", share, -SLACK, 1 - natural + SLACK);
        }
        for (double speed : new double[] {windSpeed, windX, windZ, fallWindSpeed, fallWindX, fallWindZ}) {
            Require.within("a blend's wind", speed, -2 * Preset.FASTEST_WIND, 2 * Preset.FASTEST_WIND);
        }
        Require.within("a blend's fall speed", fallSpeed, 0.5 * falling, 10 * falling);
        return this;
    }

    /** Returns the single preset that comes nearest, or null if most is left to what lies beneath. */
    @Nullable
    Preset nearestPreset() {
        double share = 1 - natural;
        if (share < 0.5) {
            return null;
        }
        double intensity = Curves.clamp((rain + snow) / share);
        return new Preset(
                "blend",
                Classification.type(intensity, snow > rain),
                intensity,
                Curves.clamp(cloudCover / share),
                lightning > share / 2,
                Math.abs(limited(windSpeed / share)),
                limited(windX / share),
                limited(windZ / share));
    }

    private static double limited(double wind) {
        return Math.max(-Preset.FASTEST_WIND, Math.min(Preset.FASTEST_WIND, wind));
    }
}
