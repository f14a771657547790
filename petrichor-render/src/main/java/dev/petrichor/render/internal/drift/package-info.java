/**
 * The meshes that give deep snow its thickness: caps along the edges of raised things, and banks against walls. They are
 * cut from the game's own triangles, so an adapter draws each with the material, lights and shadows of the thing that it
 * lies on. Open ground does not rise, or it would bury what a game leaves on it. All lengths are tuned by eye.
 */
@NullMarked
package dev.petrichor.render.internal.drift;

import org.jspecify.annotations.NullMarked;
