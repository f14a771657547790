/** What the library's other packages need of {@code sky}, and a game does not. Not API. */
@NullMarked
package dev.petrichor.sky.internal;

import org.jspecify.annotations.NullMarked;
