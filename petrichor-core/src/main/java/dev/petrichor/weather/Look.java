package dev.petrichor.weather;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.internal.Require;

/**
 * The hour and the art direction that the whole world had when a blend began, so that the cues before it need not be kept.
 * Each client has art direction of its own, which presets replace in part. So this holds the result for its two extremes.
 *
 * @param hour from 0 to 24, or NaN for the clock's
 * @param low what a game would see whose own controls are all at their least, and {@code high} at their most
 */
record Look(double hour, ArtDirection low, ArtDirection high) {
    /** All is left to the clock and to the game. */
    static final Look UNTOUCHED = untouched();

    Look {
        Require.within("a blend's hour", Double.isNaN(hour) ? 0 : hour, 0, 24);
    }

    private static Look untouched() {
        ArtDirection low = ArtDirection.STANDARD;
        ArtDirection high = ArtDirection.STANDARD;
        for (ArtControl control : ArtControl.values()) {
            low = low.with(control, control.least());
            high = high.with(control, control.most());
        }
        return new Look(Double.NaN, low, high);
    }

    Look withHour(double held) {
        return new Look(held, low, high);
    }

    Look with(ArtControl control, double atLeast, double atMost) {
        return new Look(hour, low.with(control, atLeast), high.with(control, atMost));
    }

    boolean touches(ArtControl control) {
        return low.get(control) != control.least() || high.get(control) != control.most();
    }

    /** Returns a control's value in a game that has its own. */
    double valueOf(ArtControl control, double own) {
        double share = (own - control.least()) / (control.most() - control.least());
        return touches(control) ? low.get(control) + share * (high.get(control) - low.get(control)) : own;
    }
}
