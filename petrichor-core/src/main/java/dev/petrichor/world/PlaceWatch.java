package dev.petrichor.world;

import dev.petrichor.internal.Require;
import dev.petrichor.weather.WeatherReading;

/** A watch over a place, which is the viewer's until the game gives it one of its own. A height of NaN is the ground's. */
abstract class PlaceWatch extends Watch {
    double x;
    double z;

    private double y = Double.NaN;
    private boolean followsViewer = true;

    final void stayAt(double newX, double newZ) {
        Require.place(newX, newZ);
        x = newX;
        y = Double.NaN;
        z = newZ;
        followsViewer = false;
    }

    final void stayAt(double newX, double newY, double newZ) {
        Require.point(newX, newY, newZ);
        stayAt(newX, newZ);
        y = newY;
    }

    final void follow(double viewerX, double viewerY, double viewerZ) {
        if (followsViewer) {
            x = viewerX;
            y = viewerY;
            z = viewerZ;
        }
    }

    /** Fills {@code out} with the weather at its place now, and returns it. */
    final WeatherReading sample(WeatherWorld world, WeatherReading out) {
        return Double.isNaN(y) ? world.sample(x, z, out) : world.sample(x, y, z, out);
    }
}
