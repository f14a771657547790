package dev.petrichor.workshop.forecast;

import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.WeatherSnapshot;

/** The weather and the water on open ground at one time, in seconds. */
public record ForecastRow(double time, WeatherSnapshot weather, WaterReading water, double soilMoisture) {}
