/** MagicaVoxel files. */
@NullMarked
package dev.petrichor.workshop.level.vox;

import org.jspecify.annotations.NullMarked;
