/**
 * Petrichor for jMonkeyEngine. Start with {@link dev.petrichor.jme.WeatherState}; packages named {@code internal} are
 * not API.
 *
 * <p>Use everything on the render thread, unless it is immutable. Lengths are in world units with Y up, unless a method
 * says metres. No vector or colour that is passed in is kept. A number outside the range that a method gives, NaN
 * included, throws {@link java.lang.IllegalArgumentException}, unless the method says otherwise.
 */
@NullMarked
package dev.petrichor.jme;

import org.jspecify.annotations.NullMarked;
