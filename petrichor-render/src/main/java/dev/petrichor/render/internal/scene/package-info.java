/** Follows a game's scene, whatever its engine: what shelters, what has moved or changed, and the wind in it. */
@NullMarked
package dev.petrichor.render.internal.scene;

import org.jspecify.annotations.NullMarked;
