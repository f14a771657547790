/** Not API. A level's meshes and blocks as one obstacle to rays. */
@NullMarked
package dev.petrichor.shelter.internal.level;

import org.jspecify.annotations.NullMarked;
