/** The Shelter panels. */
@NullMarked
package dev.petrichor.workshop.editor.shelter;

import org.jspecify.annotations.NullMarked;
