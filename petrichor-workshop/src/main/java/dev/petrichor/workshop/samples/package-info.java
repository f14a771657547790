/** The catalogue of scenes that code generates. */
@NullMarked
package dev.petrichor.workshop.samples;

import org.jspecify.annotations.NullMarked;
