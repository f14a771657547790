/** Not API. Finds the hollows, floors and dripping eaves around a viewer. */
@NullMarked
package dev.petrichor.render.internal.survey;

import org.jspecify.annotations.NullMarked;
