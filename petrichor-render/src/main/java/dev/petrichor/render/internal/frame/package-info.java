/** What every effect of one view shares: its camera, viewer, lights and uniforms, and the way to draw a pass. */
@NullMarked
package dev.petrichor.render.internal.frame;

import org.jspecify.annotations.NullMarked;
