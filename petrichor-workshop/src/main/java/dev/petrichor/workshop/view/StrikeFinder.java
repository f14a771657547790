package dev.petrichor.workshop.view;

import com.jme3.math.Vector3f;
import dev.petrichor.weather.Strike;
import dev.petrichor.world.WeatherWorld;
import java.util.Optional;

/** Looks ahead in time for a strike that a camera would see. */
final class StrikeFinder {
    private static final double SEARCH_SECONDS = 86_400;
    private static final double BATCH_SECONDS = 600;

    // A bolt from nearer would not fit the picture, and one from farther would be lost in the rain.
    private static final double NEAREST = 500;
    private static final double FARTHEST = 1300;

    /** The cosine of 12 degrees. */
    private static final double AHEAD = 0.978;

    private StrikeFinder() {}

    /** Returns the next strike ahead of an eye in the world, if the weather as it is now scripted has one within a day. */
    static Optional<Strike> next(WeatherWorld world, Vector3f eye, Vector3f direction) {
        double level = Math.hypot(direction.x, direction.z);
        double now = world.clock().time();
        for (double from = now; from < now + SEARCH_SECONDS; from += BATCH_SECONDS) {
            for (Strike strike : world.field().strikesBetween(eye.x, eye.z, FARTHEST, from, from + BATCH_SECONDS)) {
                double distance = strike.distanceFrom(eye.x, eye.z);
                double along = (strike.x() - eye.x) * direction.x + (strike.z() - eye.z) * direction.z;
                if (distance > NEAREST && along >= AHEAD * distance * level) {
                    return Optional.of(strike);
                }
            }
        }
        return Optional.empty();
    }
}
