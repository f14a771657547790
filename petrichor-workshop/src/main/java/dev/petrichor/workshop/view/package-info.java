/** Shows a level in weather: in a window, or as pictures. */
@NullMarked
package dev.petrichor.workshop.view;

import org.jspecify.annotations.NullMarked;
