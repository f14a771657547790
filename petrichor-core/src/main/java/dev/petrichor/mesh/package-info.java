/** Plain triangle data, in arrays that any engine can fill, and the extruder that makes some. */
@NullMarked
package dev.petrichor.mesh;

import org.jspecify.annotations.NullMarked;
