/** What the library's other packages need of {@code wind}, and a game does not. Not API. */
@NullMarked
package dev.petrichor.wind.internal;

import org.jspecify.annotations.NullMarked;
