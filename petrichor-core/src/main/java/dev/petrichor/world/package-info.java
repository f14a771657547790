/**
 * The one object that a game or a server holds, {@link dev.petrichor.world.WeatherWorld}, with its clock, its events
 * and its save.
 *
 * <p>Places are in metres with Y up, and times in seconds; each may lie up to 1e10 from zero. A number outside the
 * range that a method gives, NaN included, throws {@link java.lang.IllegalArgumentException}, unless the method says
 * otherwise.
 */
@NullMarked
package dev.petrichor.world;

import org.jspecify.annotations.NullMarked;
