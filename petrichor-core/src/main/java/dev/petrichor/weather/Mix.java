package dev.petrichor.weather;

import dev.petrichor.art.ArtDirection;
import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one track asks for at one moment, as the weighted sums of a {@code Blend}. It is immutable. */
final class Mix {
    // The place of each value, which is also its place in a save. NATURAL is the share left to whatever lies beneath.
    static final int NATURAL = 0;
    static final int RAIN = 1;
    static final int SNOW = 2;
    static final int CLOUD_COVER = 3;
    static final int LIGHT = 4;
    static final int LIGHTNING = 5;
    static final int WIND_SPEED = 6;
    static final int WIND_X = 7;
    static final int WIND_Z = 8;
    // Weighted by intensity as well, so that a clear sky has no say in which way the last drops fall.
    static final int FALL_WIND_SPEED = 9;
    static final int FALL_WIND_X = 10;
    static final int FALL_WIND_Z = 11;
    static final int FALL_SPEED = 12;
    static final int FOG = 13;

    // The share of presets that set the temperature, and the sum of those temperatures.
    static final int HELD_SHARE = 14;
    static final int HELD_DEGREES = 15;
    static final int SIZE = 16;

    /** More than rounding can move a share. */
    private static final double SLACK = 0.02;

    /** Never written to. */
    final double[] values;

    /** Takes over an array of {@link #SIZE} values. */
    Mix(double[] values) {
        this.values = values;
    }

    /** Returns how many of the values a version of the save holds. */
    static int sizeIn(int version) {
        return version < 3 ? FOG : version < 5 ? HELD_SHARE : SIZE;
    }

    double natural() {
        return values[NATURAL];
    }

    /**
     * Returns this, if a blend of presets could have given it, within the rounding.
     *
     * @throws IllegalArgumentException otherwise
     */
    Mix checked() {
        double falling = values[RAIN] + values[SNOW];
        Require.within("a blend's natural share", natural(), 0, 1 + SLACK);
        Require.within("a blend's rain", values[RAIN], 0, 1 + SLACK);
        Require.within("a blend's snow", values[SNOW], 0, 1 + SLACK - values[RAIN]);
        for (int i = CLOUD_COVER; i <= LIGHTNING; i++) {
            Require.within("a blend's cloud, light or lightning", values[i], -SLACK, 1 - natural() + SLACK);
        }
        for (int i = WIND_SPEED; i <= FALL_WIND_Z; i++) {
            Require.within("a blend's wind", values[i], -2 * Preset.FASTEST_WIND, 2 * Preset.FASTEST_WIND);
        }
        Require.within("a blend's fall speed", values[FALL_SPEED], 0.5 * falling, 10 * falling);
        Require.within("a blend's fog", values[FOG], 0, 1 - natural() + SLACK);
        Require.within("a blend's share with a temperature", values[HELD_SHARE], 0, 1 - natural() + SLACK);
        double degrees = Preset.MOST_DEGREES * (values[HELD_SHARE] + SLACK);
        Require.within("a blend's temperature", values[HELD_DEGREES], -degrees, degrees);
        return this;
    }

    /** Returns the single preset that comes nearest, or null if most is left to what lies beneath. */
    @Nullable
    Preset nearestPreset() {
        double share = 1 - natural();
        if (share < 0.5) {
            return null;
        }
        double intensity = Curves.clamp((values[RAIN] + values[SNOW]) / share);
        return new Preset(
                "blend",
                Classification.type(intensity, values[SNOW] > values[RAIN]),
                intensity,
                Curves.clamp(values[CLOUD_COVER] / share),
                Curves.clamp(values[LIGHTNING] / share),
                Math.abs(limited(values[WIND_SPEED] / share)),
                limited(values[WIND_X] / share),
                limited(values[WIND_Z] / share),
                Curves.clamp(values[FOG] / share),
                values[HELD_SHARE] > share / 2
                        ? Math.max(
                                -Preset.MOST_DEGREES,
                                Math.min(Preset.MOST_DEGREES, values[HELD_DEGREES] / values[HELD_SHARE]))
                        : Double.NaN,
                Double.NaN,
                ArtDirection.STANDARD);
    }

    static double limited(double wind) {
        return Math.max(-Preset.FASTEST_WIND, Math.min(Preset.FASTEST_WIND, wind));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mix that && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
