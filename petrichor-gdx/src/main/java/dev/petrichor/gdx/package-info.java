/** Weather for libGDX. Start at {@link dev.petrichor.gdx.Weather}. */
@NullMarked
package dev.petrichor.gdx;

import org.jspecify.annotations.NullMarked;
