/** The renderer's device for plain OpenGL, through LWJGL 3. */
@NullMarked
package dev.petrichor.lwjgl;

import org.jspecify.annotations.NullMarked;
