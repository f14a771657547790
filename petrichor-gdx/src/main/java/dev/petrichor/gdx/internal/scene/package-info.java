/** Follows the game's renderables: what they are made of, where they stand and what they shelter. */
@NullMarked
package dev.petrichor.gdx.internal.scene;

import org.jspecify.annotations.NullMarked;
