/** What the library's other packages need of {@code shelter}, and a game does not. Not API. */
@NullMarked
package dev.petrichor.shelter.internal;

import org.jspecify.annotations.NullMarked;
