/**
 * Where the sky reaches: a level's triangles and blocks, and the shadow that they cast along the rain. Start with {@link
 * dev.petrichor.shelter.ShelterMap#bake}.
 *
 * <p>Lengths are in world units, which are those of the level's meshes, with Y up. Queries take any finite point,
 * normal or direction. Another, or a number outside the range that a method gives, NaN included, throws {@link
 * java.lang.IllegalArgumentException}, unless the method says otherwise.
 *
 * <p>Queries may run on any number of threads at once, and give each the same bits.
 */
@NullMarked
package dev.petrichor.shelter;

import org.jspecify.annotations.NullMarked;
