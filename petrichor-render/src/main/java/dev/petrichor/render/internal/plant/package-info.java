/** What {@code Sway.glsl} needs to know of a plant, worked out from the shape of its mesh, and what pushes it. */
@NullMarked
package dev.petrichor.render.internal.plant;

import org.jspecify.annotations.NullMarked;
