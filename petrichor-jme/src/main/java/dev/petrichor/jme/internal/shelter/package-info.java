/** Not API. Keeps the shelter map and its GPU window current, off the render thread. */
@NullMarked
package dev.petrichor.jme.internal.shelter;

import org.jspecify.annotations.NullMarked;
