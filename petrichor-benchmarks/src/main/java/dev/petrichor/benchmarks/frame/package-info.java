/** Whole frames, each variant of a scene beside its peer in one run. */
@NullMarked
package dev.petrichor.benchmarks.frame;

import org.jspecify.annotations.NullMarked;
