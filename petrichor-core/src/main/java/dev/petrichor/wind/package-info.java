/**
 * The wind at a point, with its gusts and eddies, and ropes that hang in it.
 *
 * <p>Places are in metres with Y up, and times in seconds; each may lie up to 1e10 from zero. A number outside the
 * range that a method gives, NaN included, throws {@link java.lang.IllegalArgumentException}, unless the method says
 * otherwise.
 */
@NullMarked
package dev.petrichor.wind;

import org.jspecify.annotations.NullMarked;
