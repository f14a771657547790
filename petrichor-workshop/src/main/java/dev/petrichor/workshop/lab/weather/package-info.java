/** The Weather Lab's panels. */
@NullMarked
package dev.petrichor.workshop.lab.weather;

import org.jspecify.annotations.NullMarked;
