/** Lights any level well with no help from it: sky, sun, shadows, haze, bloom and tone mapping. */
@NullMarked
package dev.petrichor.workshop.view.light;

import org.jspecify.annotations.NullMarked;
