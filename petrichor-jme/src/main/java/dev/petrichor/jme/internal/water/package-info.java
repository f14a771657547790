/** Not API. Draws the water target, which materials read, and the drips. */
@NullMarked
package dev.petrichor.jme.internal.water;

import org.jspecify.annotations.NullMarked;
