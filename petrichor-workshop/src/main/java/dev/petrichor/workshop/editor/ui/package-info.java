/** The window itself, and the look and the widgets that every panel shares. */
@NullMarked
package dev.petrichor.workshop.editor.ui;

import org.jspecify.annotations.NullMarked;
