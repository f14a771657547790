/** Falling rain and snow, and the splashes of drops. */
@NullMarked
package dev.petrichor.render.internal.precipitation;

import org.jspecify.annotations.NullMarked;
