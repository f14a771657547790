/** Small programs, one topic each. */
@NullMarked
package dev.petrichor.examples;

import org.jspecify.annotations.NullMarked;
