/**
 * Where the sky reaches: a level's triangles and blocks, and the shadow that they cast along the rain. Start with {@link
 * dev.petrichor.shelter.ShelterMap#bake}.
 *
 * <p>Lengths are in world units, which are those of the level's meshes, with Y up. Queries take any point and check
 * none. A number outside the range that a method gives, NaN included, throws {@link
 * java.lang.IllegalArgumentException}, unless the method says otherwise.
 */
@NullMarked
package dev.petrichor.shelter;

import org.jspecify.annotations.NullMarked;
