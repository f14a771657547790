/** Draws the pictures of the manual. It is for the project's developers, and is not a command of the tool. */
@NullMarked
package dev.petrichor.workshop.manual;

import org.jspecify.annotations.NullMarked;
