/** A forecast for one place, as a table and as a chart. */
@NullMarked
package dev.petrichor.workshop.forecast;

import org.jspecify.annotations.NullMarked;
