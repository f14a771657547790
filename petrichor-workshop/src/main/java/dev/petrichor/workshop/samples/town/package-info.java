/** The strategy game's sample: a town that is seen from above. */
@NullMarked
package dev.petrichor.workshop.samples.town;

import org.jspecify.annotations.NullMarked;
