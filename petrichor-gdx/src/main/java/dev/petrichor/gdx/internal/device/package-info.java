/** The renderer's device, on libGDX's binding of OpenGL ES 3. */
@NullMarked
package dev.petrichor.gdx.internal.device;

import org.jspecify.annotations.NullMarked;
