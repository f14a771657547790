package dev.petrichor.world;

import dev.petrichor.weather.Strike;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.internal.Lightning;
import java.util.List;
import java.util.function.Consumer;

/**
 * Tells a listener of each strike within 4 km of one place, once, as the clock runs past it. Setting
 * the clock passes no strike, and of a step longer than ten minutes only the last ten count.
 */
public final class StrikeWatch extends PlaceWatch {
    private static final double LONGEST_STEP = 600;

    private final Consumer<Strike> listener;

    StrikeWatch(Consumer<Strike> listener) {
        this.listener = listener;
    }

    /** Watches around this place, in metres, from now on, and no longer around the viewer. Returns this. */
    public StrikeWatch moveTo(double newX, double newZ) {
        stayAt(newX, newZ);
        return this;
    }

    void update(WeatherField field, double from, double to) {
        if (to <= from) {
            return;
        }
        List<Strike> strikes = field.strikesBetween(x, z, Lightning.RANGE, Math.max(from, to - LONGEST_STEP), to);
        for (int i = 0; i < strikes.size() && !isCancelled(); i++) {
            listener.accept(strikes.get(i));
        }
    }
}
