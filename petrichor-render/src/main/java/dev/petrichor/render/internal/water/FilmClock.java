package dev.petrichor.render.internal.water;

import dev.petrichor.surface.Film;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.world.WeatherWorld;

/** How far a film could have soaked and dried at the viewer, added up over the weather's clock. */
public final class FilmClock {
    // A longer step, or one backward, is the clock being set: what was remembered no longer belongs to the scene.
    private static final double LONGEST_STEP = 30;

    private double time = Double.NaN;
    private double soaked;
    private double dried;
    private float seconds;
    private boolean jumped;

    void advance(WeatherWorld world, WeatherReading weather) {
        double step = world.clock().time() - time;
        time = world.clock().time();
        jumped = !(step >= 0 && step <= LONGEST_STEP);
        seconds = jumped ? 0 : (float) step;
        if (jumped) {
            soaked += 1;
            dried += 1;
            return;
        }
        soaked += Film.step(0, WeatherType.RAIN, weather.rain(), 0, step)
                + Film.step(0, WeatherType.SNOW, weather.snow(), 0, step);
        dried += 1 - Film.step(1, WeatherType.CLEAR, 0, weather.dryness(), step);
    }

    /** Makes the next step a jump, after which all is settled. */
    void forget() {
        time = Double.NaN;
    }

    public double soaked() {
        return soaked;
    }

    public double dried() {
        return dried;
    }

    /** Returns the length of the last step, or 0 if it was a jump. */
    float seconds() {
        return seconds;
    }

    boolean hasJumped() {
        return jumped;
    }
}
