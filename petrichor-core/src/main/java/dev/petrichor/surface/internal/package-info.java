/** What the library's other packages need of {@code surface}, and a game does not. Not API. */
@NullMarked
package dev.petrichor.surface.internal;

import org.jspecify.annotations.NullMarked;
