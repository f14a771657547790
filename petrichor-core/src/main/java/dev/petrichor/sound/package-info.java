/**
 * Rain, wind and thunder, synthesized with no audio files, and how much of each a listener hears. Start with {@link
 * dev.petrichor.sound.Soundscape}.
 *
 * <p>Places are in metres with Y up, and times in seconds; each may lie up to 1e10 from zero. A number outside the
 * range that a method gives, NaN included, throws {@link java.lang.IllegalArgumentException}, unless the method says
 * otherwise.
 */
@NullMarked
package dev.petrichor.sound;

import org.jspecify.annotations.NullMarked;
