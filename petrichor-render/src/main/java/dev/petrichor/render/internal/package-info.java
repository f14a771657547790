/** Not API. What the parts of the renderer share. */
@NullMarked
package dev.petrichor.render.internal;

import org.jspecify.annotations.NullMarked;
