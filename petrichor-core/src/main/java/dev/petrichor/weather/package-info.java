/**
 * Weather as a function of seed, place, time and a short script of overrides. A {@code WeatherWorld} gives it a clock.
 *
 * <p>Places are in metres with Y up, and times in seconds; each may lie up to 1e10 from zero. A number outside the
 * range that a method gives, NaN included, throws {@link java.lang.IllegalArgumentException}, unless the method says
 * otherwise.
 */
@NullMarked
package dev.petrichor.weather;

import org.jspecify.annotations.NullMarked;
