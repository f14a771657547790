/** Not API. The sky's workings that an adapter needs. */
@NullMarked
package dev.petrichor.sky.internal;

import org.jspecify.annotations.NullMarked;
