package dev.petrichor.world;

import dev.petrichor.weather.WeatherReading;

/**
 * Tells a listener when the air over one place, which may move, passes a temperature. It first says which side the air is
 * on. After that the air must get half a degree past the threshold, so that one which hovers there is not reported over
 * and over.
 */
public final class TemperatureWatch extends PlaceWatch {
    private static final double MARGIN = 0.5;

    private final double threshold;
    private final TemperatureListener listener;
    private boolean reported;
    private boolean above;

    TemperatureWatch(double threshold, TemperatureListener listener) {
        this.threshold = threshold;
        this.listener = listener;
    }

    /** Watches this point, in metres, from now on, and no longer the viewer's. Returns this. */
    public TemperatureWatch moveTo(double newX, double newY, double newZ) {
        stayAt(newX, newY, newZ);
        return this;
    }

    void update(WeatherWorld world, WeatherReading scratch) {
        double temperature = sample(world, scratch).temperature();
        if (!reported || (above ? temperature < threshold - MARGIN : temperature > threshold + MARGIN)) {
            reported = true;
            above = temperature > threshold;
            listener.crossed(above, temperature);
        }
    }
}
