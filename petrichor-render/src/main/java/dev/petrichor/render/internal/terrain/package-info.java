/** The picture of a terrain: its built-in ground, its layers' textures and each chunk's level of detail. */
@NullMarked
package dev.petrichor.render.internal.terrain;

import org.jspecify.annotations.NullMarked;
