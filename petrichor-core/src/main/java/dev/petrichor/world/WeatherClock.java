package dev.petrichor.world;

import dev.petrichor.internal.Require;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * The time that the weather runs on, in seconds within 1e10 of zero. It starts at 0, and runs as its {@link
 * WeatherWorld} advances. Use it on that world's thread.
 */
public final class WeatherClock {
    private static final double FASTEST = 1e6;

    /** An error of more than this many real seconds is no drift but another moment, and is set at once. */
    private static final double LARGEST_CORRECTION = 60;

    /** While it is being corrected the clock runs this much faster or slower. */
    private static final double SLEW = 0.5;

    private final Runnable moved;
    private double time;
    private double scale = 1;
    private boolean paused;

    /** The time that the server's clock is thought to show; with no correction under way it is this clock's. */
    private double target;

    WeatherClock(Runnable moved) {
        this.moved = moved;
    }

    /** Returns the seconds of weather since time 0, which may be negative. */
    public double time() {
        return time;
    }

    /** Jumps to a time. The water is then what that time's weather has left; the soil lives through a jump forward. */
    public void set(double seconds) {
        time = Require.time(seconds);
        target = time;
        moved.run();
    }

    /** Returns the seconds of weather that pass in each second of the game. */
    public double scale() {
        return scale;
    }

    /** Sets the seconds of weather that pass in each second of the game, from 0 to a million. */
    public void setScale(double value) {
        scale = Require.within("the clock's scale", value, 0, FASTEST);
    }

    /** Returns whether the clock stands still. */
    public boolean isPaused() {
        return paused;
    }

    /** Stops the clock, or lets it run again at its scale. It may still be set while it is stopped. */
    public void setPaused(boolean value) {
        paused = value;
    }

    /**
     * Makes up the difference to a server's time by running at half or one and a half times the pace, so that the clock
     * neither jumps nor goes back. A clock that stands still creeps to the server's time, either way, at half the pace.
     * A difference of over a minute (times the scale, if that is over 1) is set at once.
     */
    public void correctToward(double serverTime) {
        if (Math.abs(Require.time(serverTime) - time) > LARGEST_CORRECTION * Math.max(1, scale)) {
            set(serverTime);
        } else {
            target = serverTime;
        }
    }

    /** Takes a finite number of the game's seconds, not below 0. */
    void advance(double seconds) {
        double step = paused ? 0 : seconds * scale;
        double reach = SLEW * (step > 0 ? step : seconds * Math.max(1, scale));
        double error = target - time;
        target = Math.min(Require.LATEST, target + step);
        // It lands on the very time, because a cut that a stopped server makes begins there.
        time = Math.abs(error) <= reach ? target : Math.min(Require.LATEST, time + step + Math.copySign(reach, error));
        moved.run();
    }

    /** The clock as a save holds it. */
    record State(double time, double scale, boolean paused) {
        State {
            Require.time(time);
            Require.within("the clock's scale", scale, 0, FASTEST);
        }

        static State read(DataInput in) throws IOException {
            return new State(in.readDouble(), in.readDouble(), in.readBoolean());
        }
    }

    void write(DataOutput out) throws IOException {
        out.writeDouble(time);
        out.writeDouble(scale);
        out.writeBoolean(paused);
    }
}
