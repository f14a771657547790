/** What the devices for OpenGL share. */
@NullMarked
package dev.petrichor.render.internal.gl;

import org.jspecify.annotations.NullMarked;
