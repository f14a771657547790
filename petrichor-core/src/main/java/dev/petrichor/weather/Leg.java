package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import org.jspecify.annotations.Nullable;

/**
 * What a track asked for through some ticks of one step of the snowpack, on average, in the steps of a {@link RoundedMix}.
 *
 * @param sweep null for the whole world
 */
record Leg(
        @Nullable Sweep sweep,
        int ticks,
        int natural,
        int rain,
        int snow,
        int cloudCover,
        int heldShare,
        int heldDegrees) {
    // Where the shares that a leg is made of have the temperature, after those in the places of a Mix.
    static final int HELD_SHARE = Mix.CLOUD_COVER + 1;
    static final int HELD_DEGREES = HELD_SHARE + 1;
    static final int SHARES = HELD_DEGREES + 1;

    /** Rounds the shares of a {@link Blend} that is not whole, which are given by the places of a {@link Mix}. */
    static Leg of(@Nullable Sweep sweep, int ticks, double[] shares) {
        return new Leg(
                sweep,
                ticks,
                root(shares[Mix.NATURAL]),
                root(shares[Mix.RAIN]),
                root(shares[Mix.SNOW]),
                (int) Math.round(Curves.clamp(shares[Mix.CLOUD_COVER]) * RoundedMix.SHARE_STEPS),
                (int) Math.round(Curves.clamp(shares[HELD_SHARE]) * RoundedMix.SHARE_STEPS),
                (int) Math.round(shares[HELD_DEGREES] * RoundedMix.SPEED_STEPS));
    }

    boolean shows() {
        return natural < RoundedMix.ROOT_STEPS;
    }

    private static int root(double share) {
        return (int) Math.round(Math.sqrt(Curves.clamp(share)) * RoundedMix.ROOT_STEPS);
    }
}
