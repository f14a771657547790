/**
 * What a renderer reads of a shelter: its triangles and its voxels. A game needs none of it. Lengths are in world units,
 * with Y up, and arguments are not checked.
 */
@NullMarked
package dev.petrichor.shelter.geometry;

import org.jspecify.annotations.NullMarked;
