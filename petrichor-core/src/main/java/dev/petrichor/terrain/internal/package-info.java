/** What the library's other packages need of {@code terrain}, and a game does not. Not API. */
@NullMarked
package dev.petrichor.terrain.internal;

import org.jspecify.annotations.NullMarked;
