/** glTF and GLB: read here, because Assimp misreads or skips much of what tools save. It only decodes Draco. */
@NullMarked
package dev.petrichor.workshop.level.gltf;

import org.jspecify.annotations.NullMarked;
