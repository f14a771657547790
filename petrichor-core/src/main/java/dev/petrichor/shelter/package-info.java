/** Where the sky reaches: a level's voxels, the shadow they cast along the rain, and both laid out for a GPU. */
@NullMarked
package dev.petrichor.shelter;

import org.jspecify.annotations.NullMarked;
