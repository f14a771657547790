/** Plain triangle data, in arrays that any engine can fill. */
@NullMarked
package dev.petrichor.mesh;

import org.jspecify.annotations.NullMarked;
