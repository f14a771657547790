package dev.petrichor.weather;

import java.util.Arrays;

/** What the script asks for at one place and time: weighted sums over its presets, and the share left to nature. */
final class Blend {
    private static final double NOTHING = 1e-7;

    double natural;
    /** By the places of a {@link Mix}, from its rain to its fog. */
    final double[] sums;

    /** The share of presets that set the temperature, and the weighted sum of those temperatures. */
    double heldShare;

    double heldDegrees;

    /** The time until which all of this stays as it is. */
    double steadyUntil;

    /** One that is not whole sums only rain, snow, cloud and temperature, which is all that the water's replay of thousands of ticks needs. */
    Blend(boolean whole) {
        sums = new double[whole ? Mix.FOG + 1 : Mix.CLOUD_COVER + 1];
    }

    void reset() {
        natural = 1;
        Arrays.fill(sums, 0);
        heldShare = 0;
        heldDegrees = 0;
        steadyUntil = Double.POSITIVE_INFINITY;
    }

    void add(Preset preset, double weight) {
        double falling = weight * preset.intensity();
        double cold = preset.type() == WeatherType.SNOW ? 1 : 0;
        sums[Mix.RAIN] += falling * (1 - cold);
        sums[Mix.SNOW] += falling * cold;
        sums[Mix.CLOUD_COVER] += weight * preset.cloudCover();
        if (!Double.isNaN(preset.temperature())) {
            heldShare += weight;
            heldDegrees += weight * preset.temperature();
        }
        if (sums.length <= Mix.FOG) {
            return;
        }
        sums[Mix.FOG] += weight * preset.fog();
        sums[Mix.LIGHT] += weight * Classification.light(preset.type(), preset.intensity(), preset.cloudCover());
        sums[Mix.LIGHTNING] += weight * preset.lightning();
        sums[Mix.WIND_SPEED] += weight * preset.windSpeed();
        sums[Mix.WIND_X] += weight * preset.windX();
        sums[Mix.WIND_Z] += weight * preset.windZ();
        sums[Mix.FALL_WIND_SPEED] += falling * preset.windSpeed();
        sums[Mix.FALL_WIND_X] += falling * preset.windX();
        sums[Mix.FALL_WIND_Z] += falling * preset.windZ();
        sums[Mix.FALL_SPEED] += falling * Classification.fallSpeed(preset.intensity(), cold);
    }

    void add(Mix mix, double weight) {
        for (int i = Mix.RAIN; i < sums.length; i++) {
            sums[i] += weight * mix.values[i];
        }
        heldShare += weight * mix.values[Mix.HELD_SHARE];
        heldDegrees += weight * mix.values[Mix.HELD_DEGREES];
    }

    /** Returns an immutable copy of the sums. */
    Mix mix() {
        double[] values = Arrays.copyOf(sums, Mix.SIZE);
        if (heldShare >= NOTHING) {
            values[Mix.HELD_SHARE] = heldShare;
            values[Mix.HELD_DEGREES] = heldDegrees;
        }
        // Rain that a game eases toward none would otherwise never get there, and would end as a denormal number.
        if (falling() < NOTHING) {
            values[Mix.RAIN] = 0;
            values[Mix.SNOW] = 0;
            Arrays.fill(values, Mix.FALL_WIND_SPEED, Mix.FALL_SPEED + 1, 0);
        }
        values[Mix.FOG] = values[Mix.FOG] < NOTHING ? 0 : values[Mix.FOG];
        // Nor would the share of what lies beneath, whose rain would then count as falling for good.
        values[Mix.NATURAL] = natural < NOTHING ? 0 : Math.min(1, natural);
        return new Mix(values);
    }

    /** Returns rain and snow together. */
    double falling() {
        return sums[Mix.RAIN] + sums[Mix.SNOW];
    }

    /** Turns a share of the rain to snow, which falls at 1 m/s. */
    void freeze(double share) {
        if (share > 0) {
            if (sums.length > Mix.FOG) {
                sums[Mix.FALL_SPEED] -= share * (sums[Mix.FALL_SPEED] - sums[Mix.SNOW] - sums[Mix.RAIN]);
            }
            sums[Mix.SNOW] += share * sums[Mix.RAIN];
            sums[Mix.RAIN] -= share * sums[Mix.RAIN];
        }
    }

    /** Returns the temperature under the presets that set their own, given what it would be without them. */
    double held(double degrees) {
        return heldShare == 0 ? degrees : degrees * (1 - heldShare) + heldDegrees;
    }

    void changesAt(double time) {
        if (time < steadyUntil) {
            steadyUntil = time;
        }
    }
}
