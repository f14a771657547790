/**
 * An art director's controls, and their file. They change what is drawn, and never the weather or a query.
 *
 * <p>A number outside its range, NaN included, throws {@link java.lang.IllegalArgumentException}.
 */
@NullMarked
package dev.petrichor.art;

import org.jspecify.annotations.NullMarked;
