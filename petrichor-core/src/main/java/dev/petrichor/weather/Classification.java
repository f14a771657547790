package dev.petrichor.weather;

import static dev.petrichor.internal.Curves.clamp;
import static dev.petrichor.internal.Curves.lerp;
import static dev.petrichor.internal.Curves.mix;
import static dev.petrichor.internal.Curves.ramp;
import static dev.petrichor.internal.Curves.smooth;

/** The rules that turn a pressure into weather. */
final class Classification {
    private static final double SETTLED_HIGH = 0.15;
    private static final double DEEP_LOW = -0.78;
    private static final double DRIZZLE = 0.15;

    private Classification() {}

    static double hpa(double pressure) {
        return 1013.25 + 50 * pressure;
    }

    static double onsetHpa(double susceptibility) {
        return hpa(lerp(SETTLED_HIGH, DEEP_LOW, onset(susceptibility)));
    }

    static double lowness(double pressure) {
        return clamp((pressure - SETTLED_HIGH) * (1 / (DEEP_LOW - SETTLED_HIGH)));
    }

    static double cloudCover(double lowness) {
        return clamp(0.12 + 0.9 * lowness);
    }

    static double intensity(double lowness, double susceptibility) {
        double onset = onset(susceptibility);
        return lowness > onset ? ramp(onset, 1, lowness) : 0;
    }

    static WeatherType type(double intensity, boolean cold) {
        if (intensity == 0) {
            return WeatherType.CLEAR;
        }
        return cold ? WeatherType.SNOW : WeatherType.RAIN;
    }

    static double light(WeatherType type, double intensity, double cloudCover) {
        return switch (type) {
            case CLEAR -> mix(1, 0.88, cloudCover);
            case RAIN -> mix(0.82, 0.48, intensity);
            case SNOW -> mix(0.90, 0.72, intensity);
        };
    }

    /** The light without its steps: it meets {@link #light} by the strength of a drizzle, and away from sleet. */
    static double easedLight(double intensity, double cold, double cloudCover) {
        double dry = light(WeatherType.CLEAR, 0, cloudCover);
        if (intensity == 0) {
            return dry;
        }
        double wet = lerp(
                light(WeatherType.RAIN, intensity, cloudCover), light(WeatherType.SNOW, intensity, cloudCover), cold);
        return lerp(dry, wet, smooth(ramp(0, DRIZZLE, intensity)));
    }

    /** In m/s: 4 for drizzle, 9 for a downpour and 1 for snow. */
    static double fallSpeed(double intensity, double cold) {
        return lerp(mix(4, 9, (intensity - DRIZZLE) * (1 / (1 - DRIZZLE))), 1, cold);
    }

    private static double onset(double susceptibility) {
        return mix(0.98, 0.30, susceptibility);
    }
}
