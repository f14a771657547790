package dev.petrichor.workshop.view;

import com.jme3.system.NanoTimer;

/** A timer by which each frame takes as long as it is told, so that a picture can be repeated. */
public final class SteppedTimer extends NanoTimer {
    float seconds;
    private long nanos;

    /** Sets the length of the frames to come. */
    public void setStep(float seconds) {
        this.seconds = seconds;
    }

    @Override
    public void update() {
        nanos += Math.round(seconds * 1e9);
    }

    @Override
    public long getTime() {
        return nanos;
    }

    @Override
    public float getTimePerFrame() {
        return seconds;
    }
}
