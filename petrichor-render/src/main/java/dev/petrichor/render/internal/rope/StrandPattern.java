package dev.petrichor.render.internal.rope;

import dev.petrichor.internal.Require;

/** Where along a rope a strand has its points, and the scale of its section at each. It is immutable. */
public final class StrandPattern {
    /** The same scale all along. */
    public static final StrandPattern PLAIN = new StrandPattern(0, new float[0]);

    // A straight piece then strays from the curve by a thousandth of the sag.
    private static final int PLAIN_POINTS = 33;
    private static final int MOST_REPEATS = 10_000;

    public final float spacing;
    private final float[] pattern;

    private StrandPattern(float spacing, float[] pattern) {
        this.spacing = spacing;
        this.pattern = pattern;
    }

    /** Takes the length of one repeat, and pairs of a place in it and a scale. */
    public static StrandPattern repeated(float every, float... placesAndScales) {
        Require.within("the length of a repeat", every, 1e-6, 1e9);
        if (placesAndScales.length < 4 || placesAndScales.length % 2 != 0) {
            throw new IllegalArgumentException("a repeat needs two or more pairs of place and scale, but has "
                    + placesAndScales.length + " numbers");
        }
        for (int i = 0; i < placesAndScales.length; i += 2) {
            Require.within("a place in the repeat", placesAndScales[i], i == 0 ? 0 : placesAndScales[i - 2], 1);
            Require.within("a scale in the repeat", placesAndScales[i + 1], 0, 1e6);
        }
        return new StrandPattern(every, placesAndScales.clone());
    }

    public float[] placesAndScales() {
        return pattern.clone();
    }

    /** Returns whether it can be drawn with this many points. */
    public boolean fits(int points) {
        int each = pattern.length / 2;
        return each == 0 ? points == PLAIN_POINTS : points > 0 && points % each == 0 && points / each <= MOST_REPEATS;
    }

    public int points(float length) {
        if (pattern.length == 0) {
            return PLAIN_POINTS;
        }
        int repeats = Math.max(1, Math.round(length / spacing));
        return pattern.length / 2 * (int) Require.within("the number of repeats", repeats, 1, MOST_REPEATS);
    }

    /** Returns the share of the rope's length at which a point lies. */
    public float shareAt(int point, int points) {
        int each = pattern.length / 2;
        if (each == 0) {
            return point / (points - 1f);
        }
        int repeat = point / each;
        return (repeat + pattern[2 * (point % each)]) * each / points;
    }

    public float scaleAt(int point) {
        return pattern.length == 0 ? 1 : pattern[2 * point % pattern.length + 1];
    }
}
