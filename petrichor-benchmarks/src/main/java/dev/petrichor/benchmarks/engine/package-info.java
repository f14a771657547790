/** What the weather costs the render thread, in an engine with no graphics card or sound card behind it. */
@NullMarked
package dev.petrichor.benchmarks.engine;

import org.jspecify.annotations.NullMarked;
