/** The wind, as shaders take it. */
@NullMarked
package dev.petrichor.render.internal.wind;

import org.jspecify.annotations.NullMarked;
