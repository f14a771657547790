package dev.petrichor.world;

import dev.petrichor.internal.Require;
import dev.petrichor.weather.Strike;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.internal.Lightning;
import java.util.List;
import java.util.function.Consumer;

/**
 * Tells a listener of each strike within 4 km of one place, once, as the clock runs past it. Setting
 * the clock passes no strike, and of a step longer than ten minutes only the last ten count.
 */
public final class StrikeWatch {
    private static final double LONGEST_STEP = 600;

    private final Consumer<Strike> listener;
    private boolean followsViewer = true;
    private boolean cancelled;
    private double x;
    private double z;

    StrikeWatch(Consumer<Strike> listener) {
        this.listener = listener;
    }

    /** Watches around this place, in metres, from now on, and no longer around the viewer. Returns this. */
    public StrikeWatch moveTo(double newX, double newZ) {
        Require.place(newX, newZ);
        x = newX;
        z = newZ;
        followsViewer = false;
        return this;
    }

    /** Ends the calls. A listener may do this to any watch. */
    public void cancel() {
        cancelled = true;
    }

    boolean isCancelled() {
        return cancelled;
    }

    void update(WeatherField field, double viewerX, double viewerZ, double from, double to) {
        if (to <= from) {
            return;
        }
        if (followsViewer) {
            x = viewerX;
            z = viewerZ;
        }
        List<Strike> strikes = field.strikesBetween(x, z, Lightning.RANGE, Math.max(from, to - LONGEST_STEP), to);
        for (int i = 0; i < strikes.size() && !cancelled; i++) {
            listener.accept(strikes.get(i));
        }
    }
}
