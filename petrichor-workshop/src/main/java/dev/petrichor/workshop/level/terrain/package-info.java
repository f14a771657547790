/** Terrains on disk: {@code .terrain} files as levels, and the pictures that they are imported from and exported to. */
@NullMarked
package dev.petrichor.workshop.level.terrain;

import org.jspecify.annotations.NullMarked;
