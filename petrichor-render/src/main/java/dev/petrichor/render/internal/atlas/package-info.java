/** Not API. Keeps the texture from which shaders read the shelter around the eye. */
@NullMarked
package dev.petrichor.render.internal.atlas;

import org.jspecify.annotations.NullMarked;
