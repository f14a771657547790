/** The manual's snippets that no whole program shows. They are compiled, and not run. */
@NullMarked
package dev.petrichor.examples.manual;

import org.jspecify.annotations.NullMarked;
