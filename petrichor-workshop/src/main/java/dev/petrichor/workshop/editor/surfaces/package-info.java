/** The Surfaces panels. */
@NullMarked
package dev.petrichor.workshop.editor.surfaces;

import org.jspecify.annotations.NullMarked;
