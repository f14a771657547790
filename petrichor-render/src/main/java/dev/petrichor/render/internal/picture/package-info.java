/** The order of a whole frame, for engines that let the weather draw where it likes. */
@NullMarked
package dev.petrichor.render.internal.picture;

import org.jspecify.annotations.NullMarked;
