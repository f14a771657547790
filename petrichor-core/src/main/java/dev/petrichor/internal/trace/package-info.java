/** Not API. Exact ray casts against a level's triangles, each mesh held once, and the triangles within a region. */
@NullMarked
package dev.petrichor.internal.trace;

import org.jspecify.annotations.NullMarked;
