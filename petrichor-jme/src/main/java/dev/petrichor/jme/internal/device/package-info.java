/** The renderer's device on the engine's own renderer, and what that leaves to be found out from the driver. */
@NullMarked
package dev.petrichor.jme.internal.device;

import org.jspecify.annotations.NullMarked;
