/**
 * Ground as a height grid with up to four painted layers: its queries, brushes, chunk meshes and file. Start with
 * {@link dev.petrichor.terrain.Terrain}.
 *
 * <p>Lengths are in terrain units, which are those of the terrain's spacing, with Y up. A sample or a chunk that does
 * not exist throws {@link java.lang.IndexOutOfBoundsException}. A point or a direction that is not finite, or a
 * number outside the range that a method gives, NaN included, throws {@link java.lang.IllegalArgumentException},
 * unless the method says otherwise.
 *
 * <p>Between two edits, queries may run on any number of threads at once, and give each the same bits.
 */
@NullMarked
package dev.petrichor.terrain;

import org.jspecify.annotations.NullMarked;
