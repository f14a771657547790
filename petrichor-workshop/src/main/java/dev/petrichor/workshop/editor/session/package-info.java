/** What is open, and the opening, saving and closing of it. */
@NullMarked
package dev.petrichor.workshop.editor.session;

import org.jspecify.annotations.NullMarked;
