/** The weather's sounds on the engine's audio renderer. */
@NullMarked
package dev.petrichor.jme.internal.audio;

import org.jspecify.annotations.NullMarked;
