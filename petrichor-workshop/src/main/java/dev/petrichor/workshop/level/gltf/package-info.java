/** glTF and GLB: checked and unpacked here, because Assimp misreads or skips much of what tools save. */
@NullMarked
package dev.petrichor.workshop.level.gltf;

import org.jspecify.annotations.NullMarked;
