/** Tracks in snow, and the shape of its surface around the viewer. */
@NullMarked
package dev.petrichor.render.internal.snow;

import org.jspecify.annotations.NullMarked;
