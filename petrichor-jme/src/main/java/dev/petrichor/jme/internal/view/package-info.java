/** Puts the renderer's draws into the engine's viewports. */
@NullMarked
package dev.petrichor.jme.internal.view;

import org.jspecify.annotations.NullMarked;
