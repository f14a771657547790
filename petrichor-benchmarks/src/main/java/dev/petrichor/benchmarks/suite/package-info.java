/** The command that runs every benchmark and prints one table. */
@NullMarked
package dev.petrichor.benchmarks.suite;

import org.jspecify.annotations.NullMarked;
