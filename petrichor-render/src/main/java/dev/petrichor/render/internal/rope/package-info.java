/** The paths along which ropes and trails are swept. */
@NullMarked
package dev.petrichor.render.internal.rope;

import org.jspecify.annotations.NullMarked;
