package dev.petrichor.terrain;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;

/**
 * The shape of the dabs of a stroke. It is immutable.
 *
 * @param radius in terrain units, from 0.001 to 100,000; a brush always reaches at least the nearest sample
 * @param falloff the outer share of the radius over which the brush fades, from 0 (hard) to 1
 * @param strength from 0.01 to 1; it sets how fast the brush works, not how far it gets
 */
public record Brush(float radius, float falloff, float strength) {
    /** The least strength. */
    static final float WEAKEST = 0.01f;

    // In samples: just over half a cell's diagonal, so the nearest sample always gets all of the brush.
    private static final double SMALLEST_CORE = 0.71;
    // In samples: without this much fade, a hard brush would draw a staircase.
    private static final double NARROWEST_FADE = 1;

    /** Makes a round brush, and checks that each value is in its range. */
    public Brush {
        Require.within("the brush's radius", radius, 0.001, 1e5);
        Require.within("the brush's falloff", falloff, 0, 1);
        if (strength != WEAKEST) {
            Require.within("the brush's strength", strength, 0.01, 1);
        }
    }

    /** Returns the radius in samples. */
    double reach(float spacing) {
        return Math.max(radius / (double) spacing, SMALLEST_CORE + NARROWEST_FADE);
    }

    /** Returns the brush's share at a distance, from 1 in its core to 0 at its reach. */
    double profile(double distance, double reach) {
        double core = Math.max(SMALLEST_CORE, Math.min(reach * (1 - falloff), reach - NARROWEST_FADE));
        return Curves.smooth(Curves.ramp(reach, core, distance));
    }
}
