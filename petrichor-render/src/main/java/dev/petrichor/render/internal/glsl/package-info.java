/** How Java and GLSL share uniforms and texture layouts, each of which is declared once, in Java. */
@NullMarked
package dev.petrichor.render.internal.glsl;

import org.jspecify.annotations.NullMarked;
