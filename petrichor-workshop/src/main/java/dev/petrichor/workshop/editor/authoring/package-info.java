/** The workspace in which weathers and timelines are made. */
@NullMarked
package dev.petrichor.workshop.editor.authoring;

import org.jspecify.annotations.NullMarked;
