/** The terrain painter's panels. */
@NullMarked
package dev.petrichor.workshop.lab.terrain;

import org.jspecify.annotations.NullMarked;
