/** What the window works on, with no widgets: documents, their recovery, the weather chosen, and background tasks. */
@NullMarked
package dev.petrichor.workshop.editor.model;

import org.jspecify.annotations.NullMarked;
