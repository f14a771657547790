/** Not API. How much rain reaches a point, found by rays. */
@NullMarked
package dev.petrichor.shelter.internal.exposure;

import org.jspecify.annotations.NullMarked;
