package dev.petrichor.world;

/** Hears that the air has grown warmer or colder than a threshold. */
@FunctionalInterface
public interface TemperatureListener {
    /** Called from {@link WeatherWorld#advance}, with the temperature in degrees Celsius. */
    void crossed(boolean above, double temperature);
}
