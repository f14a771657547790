/** The one object that a game or a server holds, with its clock, its events and its save. */
@NullMarked
package dev.petrichor.world;

import org.jspecify.annotations.NullMarked;
