package dev.petrichor.world;

import dev.petrichor.internal.Require;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The time that the weather runs on, in seconds within 1e10 of zero. It starts at 0. */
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
    private double error;

    WeatherClock(Runnable moved) {
        this.moved = moved;
    }

    /** Returns the time in seconds. */
    public double time() {
        return time;
    }

    /** Jumps to a time. The water is then what that time's weather has left; the soil lives through a jump forward. */
    public void set(double seconds) {
        time = Require.time(seconds);
        error = 0;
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

    /** Stops the clock or lets it run. */
    public void setPaused(boolean value) {
        paused = value;
    }

    /**
     * Makes up the difference to a server's time by running at half or one and a half times the pace, so that the clock
     * neither jumps nor goes back. A difference of over a minute (times the scale, if that is over 1) is set at once.
     */
    public void correctToward(double serverTime) {
        if (Math.abs(Require.time(serverTime) - time) > LARGEST_CORRECTION * Math.max(1, scale)) {
            set(serverTime);
        } else {
            error = serverTime - time;
        }
    }

    void advance(double seconds) {
        if (paused || !(seconds > 0 && Double.isFinite(seconds))) {
            return;
        }
        double step = Math.min(seconds * scale, 2 * Require.LATEST);
        double correction = Math.max(-SLEW * step, Math.min(SLEW * step, error));
        error -= correction;
        time = Math.min(Require.LATEST, time + (step + correction));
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
