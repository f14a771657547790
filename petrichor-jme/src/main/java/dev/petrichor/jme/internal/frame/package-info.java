/** Not API. What every weather shader reads in one frame. */
@NullMarked
package dev.petrichor.jme.internal.frame;

import org.jspecify.annotations.NullMarked;
