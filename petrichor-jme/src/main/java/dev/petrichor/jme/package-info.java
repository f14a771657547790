/** Petrichor for jMonkeyEngine. Start with {@link dev.petrichor.jme.WeatherState}; the packages under internal are not API. */
@NullMarked
package dev.petrichor.jme;

import org.jspecify.annotations.NullMarked;
