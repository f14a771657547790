/**
 * Plain triangle data, in arrays that any engine can fill, and the extruder that makes some. Any one unit of length
 * will do, and Y is up.
 *
 * <p>A number outside the range that a method gives, NaN included, throws {@link java.lang.IllegalArgumentException},
 * unless the method says otherwise.
 */
@NullMarked
package dev.petrichor.mesh;

import org.jspecify.annotations.NullMarked;
