/** What every importer produces, and the one place that turns it into a jME scene. */
@NullMarked
package dev.petrichor.workshop.level.model;

import org.jspecify.annotations.NullMarked;
