package dev.petrichor.world;

import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.WeatherType;

/**
 * Tells a listener when rain or snow starts and stops over one place, which may move. It starts once the intensity has
 * been 0.05 or more for 1 s. It stops once it has been under 0.02 for 10 s, and turns between rain and snow once the
 * other has been the greater for 10 s. So a player who zigzags over a border hears of it once. These
 * are seconds of the game, in which the player moves, whatever the pace of the weather clock.
 */
public final class PrecipitationWatch extends PlaceWatch {
    private static final double STARTS_AT = 0.05;
    private static final double STOPS_BELOW = 0.02;
    private static final double START_SECONDS = 1;
    private static final double CHANGE_SECONDS = 10;

    private final PrecipitationListener listener;
    private WeatherType reported = WeatherType.CLEAR;
    private WeatherType pending = WeatherType.CLEAR;
    private double pendingSeconds;

    PrecipitationWatch(PrecipitationListener listener) {
        this.listener = listener;
    }

    /** Watches this place, in metres, from now on, and no longer the viewer's. Returns this. */
    public PrecipitationWatch moveTo(double newX, double newZ) {
        stayAt(newX, newZ);
        return this;
    }

    /** Watches this point likewise, and tells rain from snow by its own height. Returns this. */
    public PrecipitationWatch moveTo(double newX, double newY, double newZ) {
        stayAt(newX, newY, newZ);
        return this;
    }

    /** Returns what the listener was last told; {@code CLEAR} at first. */
    public WeatherType current() {
        return reported;
    }

    void update(WeatherWorld world, double passed, WeatherReading scratch) {
        sample(world, scratch);
        boolean wasClear = reported == WeatherType.CLEAR;
        WeatherType seen = scratch.intensity() < (wasClear ? STARTS_AT : STOPS_BELOW)
                ? WeatherType.CLEAR
                : scratch.snow() > scratch.rain() ? WeatherType.SNOW : WeatherType.RAIN;
        // Sleet that wavers between the two must not put off the start for ever.
        boolean stillStarting = wasClear && seen != WeatherType.CLEAR && pending != WeatherType.CLEAR;
        pendingSeconds = seen == pending || stillStarting ? pendingSeconds + passed : 0;
        pending = seen;
        if (seen != reported && pendingSeconds >= (wasClear ? START_SECONDS : CHANGE_SECONDS)) {
            WeatherType from = reported;
            reported = seen;
            listener.changed(from, seen);
        }
    }
}
