/** Not API. Makes a game's own materials wet without changing them. */
@NullMarked
package dev.petrichor.jme.internal.material;

import org.jspecify.annotations.NullMarked;
