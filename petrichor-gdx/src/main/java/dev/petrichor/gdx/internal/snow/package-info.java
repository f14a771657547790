/** Holds the meshes that give snow its thickness, which a batch draws with the game's own materials. */
@NullMarked
package dev.petrichor.gdx.internal.snow;

import org.jspecify.annotations.NullMarked;
