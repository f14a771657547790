package dev.petrichor.workshop.view;

import dev.petrichor.jme.SkyStyle;
import dev.petrichor.jme.WeatherSky;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The sky to show.
 *
 * @param hour from 0 to 24, or nothing for a day that runs with the weather clock
 * @param style or nothing for the one that suits the level
 * @param strike whether to move the clock on to a strike of lightning in view
 */
public record SkyChoice(OptionalDouble hour, Optional<SkyStyle> style, boolean flashes, boolean strike) {
    /** The sun is high enough to reach into a street, and off every axis, so that no two walls of a box look alike. */
    public static final double USUAL_HOUR = 10.75;

    public static final SkyChoice USUAL = new SkyChoice(OptionalDouble.of(USUAL_HOUR), Optional.empty(), true, false);

    void applyTo(WeatherSky sky, boolean levelIsOfBlocks) {
        sky.show(style.orElse(levelIsOfBlocks ? SkyStyle.BLOCKY : SkyStyle.SMOOTH));
        // Lighting draws the fog, because it knows which air is in the shade.
        sky.setFog(false);
        sky.setFlashes(flashes);
        hour.ifPresent(sky::setTimeOfDay);
    }
}
