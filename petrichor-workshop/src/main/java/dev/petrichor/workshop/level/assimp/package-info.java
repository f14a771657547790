/** The Assimp library, and the formats that it reads nearly alone: OBJ and FBX. */
@NullMarked
package dev.petrichor.workshop.level.assimp;

import org.jspecify.annotations.NullMarked;
