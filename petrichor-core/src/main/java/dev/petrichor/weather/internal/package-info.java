/** What the library's other packages need of {@code weather}, and a game does not. Not API. */
@NullMarked
package dev.petrichor.weather.internal;

import org.jspecify.annotations.NullMarked;
