/** Levels, and the importers that read them into a jME scene. */
@NullMarked
package dev.petrichor.workshop.level;

import org.jspecify.annotations.NullMarked;
