/** What sample scenes are built from: shapes, surfaces and their generated textures. */
@NullMarked
package dev.petrichor.workshop.samples.kit;

import org.jspecify.annotations.NullMarked;
