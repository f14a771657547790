/** Scenes of several kinds of game, built from the engine's stock parts and drawn in each weather. */
@NullMarked
package dev.petrichor.benchmarks.gallery;

import org.jspecify.annotations.NullMarked;
