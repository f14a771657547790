/** Plants, and the actors that part them. */
@NullMarked
package dev.petrichor.gdx.internal.wind;

import org.jspecify.annotations.NullMarked;
