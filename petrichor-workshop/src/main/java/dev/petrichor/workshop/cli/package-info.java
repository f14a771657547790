/** The petrichor command: one class for each subcommand. */
@NullMarked
package dev.petrichor.workshop.cli;

import org.jspecify.annotations.NullMarked;
