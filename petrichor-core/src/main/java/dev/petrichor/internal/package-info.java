/** Arithmetic and checks that the library's packages share. It is not API, and may change in any release. */
@NullMarked
package dev.petrichor.internal;

import org.jspecify.annotations.NullMarked;
