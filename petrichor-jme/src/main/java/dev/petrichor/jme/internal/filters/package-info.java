/** Not API. The weather's place among the game's post-processing filters. */
@NullMarked
package dev.petrichor.jme.internal.filters;

import org.jspecify.annotations.NullMarked;
