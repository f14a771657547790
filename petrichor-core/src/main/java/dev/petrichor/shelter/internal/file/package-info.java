/** Not API. The bytes of a {@code .shelter} file. */
@NullMarked
package dev.petrichor.shelter.internal.file;

import org.jspecify.annotations.NullMarked;
