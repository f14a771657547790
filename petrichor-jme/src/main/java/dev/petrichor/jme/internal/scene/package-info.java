/** Not API. Reads a game's scene: what shelters, what has moved, and how it is lit. */
@NullMarked
package dev.petrichor.jme.internal.scene;

import org.jspecify.annotations.NullMarked;
