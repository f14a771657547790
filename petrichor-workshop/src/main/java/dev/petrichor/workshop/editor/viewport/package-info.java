/** The 3D view: the engine on a thread of its own, and the panel that shows its pictures. */
@NullMarked
package dev.petrichor.workshop.editor.viewport;

import org.jspecify.annotations.NullMarked;
