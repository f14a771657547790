/** The colours of the day, the clouds and the look of lightning, ready for any engine to draw. */
@NullMarked
package dev.petrichor.sky;

import org.jspecify.annotations.NullMarked;
