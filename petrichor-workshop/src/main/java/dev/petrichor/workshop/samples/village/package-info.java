/** The village street: its plan, and one class for each kind of thing in it. */
@NullMarked
package dev.petrichor.workshop.samples.village;

import org.jspecify.annotations.NullMarked;
