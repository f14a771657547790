/**
 * Meshes that are swept along a path and updated in place. They need no weather. Once in a scene, they belong to the
 * render thread.
 *
 * <p>A number outside the range that a method gives, NaN included, throws {@link java.lang.IllegalArgumentException},
 * unless the method says otherwise.
 */
@NullMarked
package dev.petrichor.jme.mesh;

import org.jspecify.annotations.NullMarked;
