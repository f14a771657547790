package dev.petrichor.world;

import dev.petrichor.weather.WeatherType;

/** Hears that rain or snow has started or stopped. */
@FunctionalInterface
public interface PrecipitationListener {
    /** Called from {@link WeatherWorld#advance}. A start comes from {@code CLEAR}, and a stop goes to it. */
    void changed(WeatherType from, WeatherType to);
}
