/** Puts the effects of one view together, in the order in which a frame needs them. */
@NullMarked
package dev.petrichor.render.internal.view;

import org.jspecify.annotations.NullMarked;
