/** Not API. What the graphics driver really does, where the engine does not tell. */
@NullMarked
package dev.petrichor.jme.internal.driver;

import org.jspecify.annotations.NullMarked;
