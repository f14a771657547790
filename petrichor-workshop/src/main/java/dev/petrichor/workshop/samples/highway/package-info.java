/** The driving sample: a car on a ring road with lamps and a tunnel. */
@NullMarked
package dev.petrichor.workshop.samples.highway;

import org.jspecify.annotations.NullMarked;
