/** Ground as a height grid with up to four painted layers: its queries, brushes, chunk meshes and file. */
@NullMarked
package dev.petrichor.terrain;

import org.jspecify.annotations.NullMarked;
