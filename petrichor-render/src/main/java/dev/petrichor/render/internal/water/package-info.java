/** The water target, which materials read for ripples, droplets, reflections and remembered wetness; and drips. */
@NullMarked
package dev.petrichor.render.internal.water;

import org.jspecify.annotations.NullMarked;
