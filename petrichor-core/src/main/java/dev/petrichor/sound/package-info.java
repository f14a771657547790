/** Rain, wind and thunder, synthesized with no audio files, and how much of each a listener hears. */
@NullMarked
package dev.petrichor.sound;

import org.jspecify.annotations.NullMarked;
