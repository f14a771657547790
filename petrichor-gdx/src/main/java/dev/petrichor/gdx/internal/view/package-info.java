/** The weather's part in the game's frame: its lights, its draws and their order. */
@NullMarked
package dev.petrichor.gdx.internal.view;

import org.jspecify.annotations.NullMarked;
