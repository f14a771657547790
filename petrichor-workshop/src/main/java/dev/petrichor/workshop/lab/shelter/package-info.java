/** The Shelter panels. */
@NullMarked
package dev.petrichor.workshop.lab.shelter;

import org.jspecify.annotations.NullMarked;
