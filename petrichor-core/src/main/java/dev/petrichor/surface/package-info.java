/**
 * The water that weather leaves on the ground and in the soil, and how it looks. A {@code WeatherWorld} holds both.
 *
 * <p>Places are in metres with Y up, and times in seconds; each may lie up to 1e10 from zero. A number outside the
 * range that a method gives, NaN included, throws {@link java.lang.IllegalArgumentException}, unless the method says
 * otherwise.
 */
@NullMarked
package dev.petrichor.surface;

import org.jspecify.annotations.NullMarked;
