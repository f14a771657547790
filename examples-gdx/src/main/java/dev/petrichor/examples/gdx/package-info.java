/** A small libGDX game with weather. Start at {@link dev.petrichor.examples.gdx.RainyStreet}. */
@NullMarked
package dev.petrichor.examples.gdx;

import org.jspecify.annotations.NullMarked;
