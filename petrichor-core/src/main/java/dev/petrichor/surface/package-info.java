/** The water that weather leaves on the ground and in the soil, and how it looks. */
@NullMarked
package dev.petrichor.surface;

import org.jspecify.annotations.NullMarked;
