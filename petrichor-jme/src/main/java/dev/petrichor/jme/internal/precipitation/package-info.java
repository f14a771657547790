/** Not API. Falling rain and its splashes. */
@NullMarked
package dev.petrichor.jme.internal.precipitation;

import org.jspecify.annotations.NullMarked;
