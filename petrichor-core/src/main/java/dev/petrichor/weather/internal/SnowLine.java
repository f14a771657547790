package dev.petrichor.weather.internal;

import static dev.petrichor.internal.Curves.ramp;
import static dev.petrichor.internal.Curves.smooth;
import static dev.petrichor.internal.Curves.wave;

/** The snow line as a point meets it: eased, and ragged so that it is no contour. {@code RegionalWater.glsl} has the same function. */
public final class SnowLine {
    /** Metres either side of the line in which rain and snow fall together. */
    public static final double SLEET_BAND = 6;

    /** The most metres by which the line strays from its height. */
    public static final double RAGGEDNESS = 5;

    /** Metres above and below the line beyond which it has no say. */
    public static final double REACH = SLEET_BAND + RAGGEDNESS;

    /** The metres after which its raggedness repeats. */
    public static final double PERIOD = 4096;

    private SnowLine() {}

    /** Returns how far a point in metres is above a line at this height: 0 well below it, and 1 well above. */
    public static double share(double line, double x, double y, double z) {
        double above = y - line;
        if (!(Math.abs(above) < REACH)) {
            return above > 0 ? 1 : 0;
        }
        return eased(above + RAGGEDNESS * ragged(x / PERIOD, z / PERIOD));
    }

    /** Returns the same share for a height above the line, with no raggedness. */
    public static double eased(double metresAbove) {
        return metresAbove > -SLEET_BAND ? smooth(ramp(-SLEET_BAND, SLEET_BAND, metresAbove)) : 0;
    }

    /** Waves of about 100, 30 and 9 m, each bent by the one before. From -1 to 1. */
    private static double ragged(double u, double v) {
        double broad = wave(37 * u + 17 * v + 0.3 * wave(29 * v - 11 * u));
        double middle = wave(113 * v - 71 * u + 0.8 * broad);
        double fine = wave(389 * u + 241 * v + 0.9 * middle);
        return 0.5 * broad + 0.32 * middle + 0.18 * fine;
    }
}
