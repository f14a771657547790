/** The designer's window. {@code Workshop} opens it, and {@code Shell} lays out one workspace for each package below. */
@NullMarked
package dev.petrichor.workshop.lab;

import org.jspecify.annotations.NullMarked;
