/** What the renderer needs of a graphics library. An engine's adapter implements it. */
@NullMarked
package dev.petrichor.render.device;

import org.jspecify.annotations.NullMarked;
