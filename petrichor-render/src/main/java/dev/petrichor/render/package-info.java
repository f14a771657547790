/** The weather's whole picture, for an engine that has no adapter. Start at {@link dev.petrichor.render.WeatherRenderer}. */
@NullMarked
package dev.petrichor.render;

import org.jspecify.annotations.NullMarked;
