/** Reads a game's textures on the CPU. */
@NullMarked
package dev.petrichor.render.internal.texture;

import org.jspecify.annotations.NullMarked;
