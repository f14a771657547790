/** Scenes saved by jME, read without the game that saved them. */
@NullMarked
package dev.petrichor.workshop.level.j3o;

import org.jspecify.annotations.NullMarked;
