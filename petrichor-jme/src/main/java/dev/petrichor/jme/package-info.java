/** Petrichor for jMonkeyEngine: what a game uses. */
@NullMarked
package dev.petrichor.jme;

import org.jspecify.annotations.NullMarked;
