/** Lights any level well with no help from it: sky, sun, shadows, haze and the camera's lens. */
@NullMarked
package dev.petrichor.workshop.stage.light;

import org.jspecify.annotations.NullMarked;
