/** An endless block world, built on the library's public API as a game would build it. */
@NullMarked
package dev.petrichor.workshop.samples.blocks;

import org.jspecify.annotations.NullMarked;
