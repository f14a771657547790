/** The regional water around one viewer, as texels for {@code RegionalWater.glsl}. */
@NullMarked
package dev.petrichor.render.internal.grid;

import org.jspecify.annotations.NullMarked;
