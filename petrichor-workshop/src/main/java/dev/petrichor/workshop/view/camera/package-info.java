/** Where the camera goes: a good first view of any level, and ground to walk on. */
@NullMarked
package dev.petrichor.workshop.view.camera;

import org.jspecify.annotations.NullMarked;
