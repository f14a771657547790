/** Arithmetic that the core's packages share. It is not API, and may change in any release. */
@NullMarked
package dev.petrichor.internal;

import org.jspecify.annotations.NullMarked;
