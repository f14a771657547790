/** Draws a terrain in jMonkeyEngine, and loads {@code .terrain} assets. It works with or without the weather. */
@NullMarked
package dev.petrichor.jme.terrain;

import org.jspecify.annotations.NullMarked;
