/** The sky, its fog and its lightning. */
@NullMarked
package dev.petrichor.render.internal.sky;

import org.jspecify.annotations.NullMarked;
