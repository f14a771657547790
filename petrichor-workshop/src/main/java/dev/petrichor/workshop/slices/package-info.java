/** A whole shelter map as one picture of its level slices. */
@NullMarked
package dev.petrichor.workshop.slices;

import org.jspecify.annotations.NullMarked;
