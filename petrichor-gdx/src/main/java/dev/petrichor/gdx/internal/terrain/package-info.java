/** A terrain's chunks as libGDX's meshes. */
@NullMarked
package dev.petrichor.gdx.internal.terrain;

import org.jspecify.annotations.NullMarked;
