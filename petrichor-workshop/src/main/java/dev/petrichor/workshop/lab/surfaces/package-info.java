/** The Surfaces panels. */
@NullMarked
package dev.petrichor.workshop.lab.surfaces;

import org.jspecify.annotations.NullMarked;
