package dev.petrichor.weather.internal;

import dev.petrichor.weather.WeatherField;

/**
 * Reads what falls on one place over time, for whatever adds it up. A run of readings costs a fraction of as many
 * samples, because the pressure is taken only every 16 s of the clock and interpolated. The results do not depend on
 * the order of the readings. It is a reusable destination, which belongs to one thread.
 */
public interface RainGauge {
    /** How many seconds back it is sure to read what really fell. Surface water is rebuilt from them. */
    double MEMORY_SECONDS = 1800;

    /** Stands a gauge at a place, in metres. */
    static RainGauge at(WeatherField field, double x, double z) {
        return WeatherAccess.get().newGauge(field, x, z);
    }

    /** Moves the gauge, and asks the landscape again for the climate there. */
    void stand(WeatherField field, double newX, double newZ);

    /** Until it is next stood, reads as if it were wholly above the snow line, or wholly below. */
    void lift(boolean aboveSnowLine);

    /** Returns whether {@link #lift} would change nothing. */
    boolean isAsIf(boolean aboveSnowLine);

    /** Until it is next stood, takes the overrides from a place nearby. */
    void readScriptAt(double atX, double atZ);

    /**
     * Takes a reading at a time in seconds, from the field that it was stood in or one with other overrides. It does not
     * keep the field, since thousands of idle gauges would each hold on to another script.
     */
    void read(WeatherField field, double time);

    /** Returns how hard it rained at the last reading, 0 to 1. */
    double rain();

    /** Returns how hard it snowed at the last reading, 0 to 1. */
    double snow();

    /** Returns a time before which every later reading is sure to equal the last. */
    double steadyUntil();

    /** Returns the dryness of the place, 0 to 1. */
    double dryness();

    /** Returns 1 where the biome freezes or the ground is well above the snow line, and 0 where snow melts. */
    double cold();

    /** Returns the snow cover, 0 to 1, that stays on this place between snowfalls. */
    double lastingSnow();
}
