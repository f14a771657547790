/** Meshes that are swept along a path and updated in place. They need no weather. */
@NullMarked
package dev.petrichor.jme.mesh;

import org.jspecify.annotations.NullMarked;
