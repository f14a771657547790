/** What the window works on, with no widgets: documents, their recovery, the weather chosen, and background errands. */
@NullMarked
package dev.petrichor.workshop.lab.work;

import org.jspecify.annotations.NullMarked;
