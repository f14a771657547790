/**
 * Not API. Draws depth along the rain into texels for {@code Shelter.glsl}. Beside a height, a texel knows how far the
 * nearest edge is, so that a shadow ends at its true line and not at a texel's.
 */
@NullMarked
package dev.petrichor.render.internal.depth;

import org.jspecify.annotations.NullMarked;
