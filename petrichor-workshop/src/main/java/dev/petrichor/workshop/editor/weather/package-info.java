/** The Weather Lab's panels. */
@NullMarked
package dev.petrichor.workshop.editor.weather;

import org.jspecify.annotations.NullMarked;
