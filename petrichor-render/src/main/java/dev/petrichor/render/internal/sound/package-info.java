/** Plays the weather's sounds on any engine's audio device. */
@NullMarked
package dev.petrichor.render.internal.sound;

import org.jspecify.annotations.NullMarked;
