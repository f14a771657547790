/** What a game's own shader is told for each of its draws. */
@NullMarked
package dev.petrichor.render.internal.surface;

import org.jspecify.annotations.NullMarked;
