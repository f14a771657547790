/** Weather as a function of seed, place, time and a short script of overrides. */
@NullMarked
package dev.petrichor.weather;

import org.jspecify.annotations.NullMarked;
