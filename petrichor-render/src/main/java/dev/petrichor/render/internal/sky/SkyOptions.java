package dev.petrichor.render.internal.sky;

import dev.petrichor.internal.Require;
import dev.petrichor.world.WeatherWorld;

/** What the game has asked of the sky. All of a weather's views share it. */
public final class SkyOptions {
    public boolean shown;
    public boolean blocky;
    public boolean fogged = true;
    public boolean flashing = true;
    /** A factor on the mist and on the fog of what falls. */
    public double fogDensity = 1;

    private double heldHour = Double.NaN;

    public void holdHour(double hour) {
        heldHour = Require.within("the time of day", hour, 0, 24);
    }

    public void followClock() {
        heldHour = Double.NaN;
    }

    public double hour(WeatherWorld world) {
        return Double.isNaN(heldHour) ? world.timeOfDay() : heldHour;
    }
}
