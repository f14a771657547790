/** Files in and out, and the error that bad ones raise. */
@NullMarked
package dev.petrichor.workshop.io;

import org.jspecify.annotations.NullMarked;
