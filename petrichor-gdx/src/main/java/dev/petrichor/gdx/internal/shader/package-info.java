/** Makes wet and swaying variants of the game's own shaders. */
@NullMarked
package dev.petrichor.gdx.internal.shader;

import org.jspecify.annotations.NullMarked;
