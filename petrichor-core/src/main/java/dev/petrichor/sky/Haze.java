package dev.petrichor.sky;

import static dev.petrichor.internal.Curves.lerp;
import static dev.petrichor.internal.Curves.ramp;
import static dev.petrichor.internal.Curves.smooth;

import dev.petrichor.weather.WeatherReading;

/**
 * The share of light that a metre of air scatters, for the picture and for how far one sees. The numbers are tuned by eye.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class Haze {
    // Clear, added by cloud, and added by the hardest rain and snow and the thickest fog. Air.glsl has the first two
    // too.
    private static final double CLEAR = 0.00007;
    private static final double CLOUDY = 0.00016;
    private static final double RAIN = 0.0014;
    private static final double SNOW = 0.009;
    private static final double FOG = 0.04;

    /** The optical depth at which a thing keeps 5% of its contrast, by which meteorologists define visibility. */
    private static final double LOST_TO_SIGHT = 3;

    private Haze() {}

    /** Returns how many metres one sees through the air of a reading. */
    public static double visibility(WeatherReading weather) {
        return LOST_TO_SIGHT / density(weather);
    }

    /** Returns how many metres one sees through air with no weather in it. */
    public static double clearVisibility() {
        return LOST_TO_SIGHT / CLEAR;
    }

    static double density(WeatherReading weather) {
        return CLEAR
                + CLOUDY * overcast(weather)
                + (float) ofHardestFall(weather) * (double) weather.intensity()
                + ofFog(weather.fog());
    }

    static double ofFog(double fog) {
        return FOG * fog * fog;
    }

    static double ofHardestFall(WeatherReading weather) {
        double snow = weather.snow();
        return lerp(RAIN, SNOW * lerp(0.2, 1, snow * snow), snowShare(weather));
    }

    static double overcast(WeatherReading weather) {
        return smooth(ramp(0.3, 0.85, weather.cloudCover()));
    }

    static double snowShare(WeatherReading weather) {
        // The constant eases the share in with the first flakes, so that distant rain does not change at a stroke.
        return weather.snow() / (weather.intensity() + 0.02);
    }
}
