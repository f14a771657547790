/** Not API. Holds voxels in immutable tiles, and edits blocks. */
@NullMarked
package dev.petrichor.shelter.internal.voxel;

import org.jspecify.annotations.NullMarked;
