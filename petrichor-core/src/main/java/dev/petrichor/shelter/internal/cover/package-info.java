/** Not API. How enclosed a place is, from voxels that are made when first asked for. */
@NullMarked
package dev.petrichor.shelter.internal.cover;

import org.jspecify.annotations.NullMarked;
