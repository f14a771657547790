package dev.petrichor.surface;

import dev.petrichor.internal.Curves;
import dev.petrichor.weather.WeatherType;

/** The rule of the thin film that makes a surface shine. A downpour soaks it in 9 s, and it dries in 16 to 65 s. */
public final class Film {
    private Film() {}

    /**
     * Returns the wetness after some seconds of one weather. Wetness, intensity and dryness run from 0 to 1. A step that
     * is NaN, infinite, zero or negative changes nothing.
     */
    public static double step(double wetness, WeatherType type, double intensity, double dryness, double seconds) {
        double start = Curves.clamp(wetness);
        if (!(seconds > 0 && Double.isFinite(seconds))) {
            return start;
        }
        double rate =
                switch (type) {
                    case RAIN -> soaking(Curves.clamp(intensity), 0);
                    case SNOW -> soaking(0, Curves.clamp(intensity));
                    case CLEAR -> -drying(dryness);
                };
        return Curves.clamp(start + rate * seconds);
    }

    /** The gain for each second. */
    static double soaking(double rain, double snow) {
        return 0.11 * rain + 0.02 * snow;
    }

    /** The loss for each second while nothing falls. */
    static double drying(double dryness) {
        return 0.028 * Curves.mix(0.55, 2.3, dryness);
    }
}
