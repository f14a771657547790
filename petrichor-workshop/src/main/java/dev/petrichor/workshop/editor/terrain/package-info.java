/** The terrain painter's panels. */
@NullMarked
package dev.petrichor.workshop.editor.terrain;

import org.jspecify.annotations.NullMarked;
