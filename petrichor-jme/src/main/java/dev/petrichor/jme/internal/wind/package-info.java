/** Finds the plants of a scene, rigs them, and gives each draw of one its wind. */
@NullMarked
package dev.petrichor.jme.internal.wind;

import org.jspecify.annotations.NullMarked;
