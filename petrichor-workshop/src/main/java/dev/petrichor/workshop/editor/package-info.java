/** The designer's window. {@code Workshop} opens it, and {@code MainFrame} lays out one workspace for each package below. */
@NullMarked
package dev.petrichor.workshop.editor;

import org.jspecify.annotations.NullMarked;
