/** Benchmarks, each beside its peer in the same run. */
@NullMarked
package dev.petrichor.benchmarks;

import org.jspecify.annotations.NullMarked;
