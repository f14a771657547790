/** Draws the meshes that give snow its thickness, as ordinary geometry with the game's own materials. */
@NullMarked
package dev.petrichor.jme.internal.snow;

import org.jspecify.annotations.NullMarked;
