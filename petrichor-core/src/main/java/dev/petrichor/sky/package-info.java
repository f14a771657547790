/**
 * The colours of the day, the clouds and the look of lightning, for an engine that has no adapter. Colours are linear.
 *
 * <p>Places are in metres with Y up, and times in seconds; each may lie up to 1e10 from zero. A number outside the
 * range that a method gives, NaN included, throws {@link java.lang.IllegalArgumentException}, unless the method says
 * otherwise.
 */
@NullMarked
package dev.petrichor.sky;

import org.jspecify.annotations.NullMarked;
