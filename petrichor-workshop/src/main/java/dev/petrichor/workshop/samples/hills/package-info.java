/** The terrain sample: a farm track along a valley between eroded hills. */
@NullMarked
package dev.petrichor.workshop.samples.hills;

import org.jspecify.annotations.NullMarked;
