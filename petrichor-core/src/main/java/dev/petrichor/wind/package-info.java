/** The wind: its prevailing flow, gusts and eddies, the lee of a level, and ropes that hang in it. */
@NullMarked
package dev.petrichor.wind;

import org.jspecify.annotations.NullMarked;
