/** The sky and its lightning as the engine draws them, and the lights that follow them. */
@NullMarked
package dev.petrichor.jme.internal.sky;

import org.jspecify.annotations.NullMarked;
