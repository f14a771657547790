/** Not API. Turns triangles into voxels: one tile, or a whole level at once. */
@NullMarked
package dev.petrichor.shelter.internal.voxelize;

import org.jspecify.annotations.NullMarked;
