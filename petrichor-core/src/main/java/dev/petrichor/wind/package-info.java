/** The prevailing wind and the gusts that travel on it. */
@NullMarked
package dev.petrichor.wind;

import org.jspecify.annotations.NullMarked;
