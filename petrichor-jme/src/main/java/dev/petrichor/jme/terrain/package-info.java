/**
 * Draws a terrain in jMonkeyEngine, and loads {@code .terrain} assets. It works with or without the weather. Once in a
 * scene, a terrain belongs to the render thread.
 *
 * <p>A number outside the range that a method gives, NaN included, throws {@link java.lang.IllegalArgumentException},
 * unless the method says otherwise.
 */
@NullMarked
package dev.petrichor.jme.terrain;

import org.jspecify.annotations.NullMarked;
