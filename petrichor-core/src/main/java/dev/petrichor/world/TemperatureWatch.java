package dev.petrichor.world;

import dev.petrichor.internal.Require;
import dev.petrichor.weather.WeatherReading;

/**
 * Tells a listener when the air over one place, which may move, passes a temperature. It first says which side the air is
 * on. After that the air must get half a degree past the threshold, so that one which hovers there is not reported over
 * and over.
 */
public final class TemperatureWatch {
    private static final double MARGIN = 0.5;

    private final double threshold;
    private final TemperatureListener listener;
    private boolean followsViewer = true;
    private boolean cancelled;
    private boolean reported;
    private boolean above;
    private double x;
    private double y;
    private double z;

    TemperatureWatch(double threshold, TemperatureListener listener) {
        this.threshold = threshold;
        this.listener = listener;
    }

    /** Watches this point, in metres, from now on, and no longer the viewer's. Returns this. */
    public TemperatureWatch moveTo(double newX, double newY, double newZ) {
        Require.point(newX, newY, newZ);
        x = newX;
        y = newY;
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

    /** A viewer's height of NaN is the ground's. */
    void update(WeatherWorld world, double viewerX, double viewerY, double viewerZ, WeatherReading scratch) {
        if (followsViewer) {
            x = viewerX;
            y = viewerY;
            z = viewerZ;
        }
        double temperature =
                (Double.isNaN(y) ? world.sample(x, z, scratch) : world.sample(x, y, z, scratch)).temperature();
        if (!reported || (above ? temperature < threshold - MARGIN : temperature > threshold + MARGIN)) {
            reported = true;
            above = temperature > threshold;
            listener.crossed(above, temperature);
        }
    }
}
