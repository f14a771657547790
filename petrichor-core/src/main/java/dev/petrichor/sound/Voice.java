package dev.petrichor.sound;

/** One of the sources that a {@link Soundscape} plays through. It changes with each update. */
public final class Voice {
    private final boolean muffled;
    Sound sound;
    double gain;
    double pitch = 1;
    int take;

    Voice(Sound sound, boolean muffled) {
        this.sound = sound;
        this.muffled = muffled;
    }

    /** Returns what it plays. A voice for thunder may play another sound with each {@link #take}. */
    public Sound sound() {
        return sound;
    }

    /** Returns whether it plays the sound's {@link Clip#muffled} form. */
    public boolean isMuffled() {
        return muffled;
    }

    /** Returns what to multiply the clip by, from 0 to 1. A loop at 0 need not run. */
    public float gain() {
        return (float) gain;
    }

    /** Returns the speed at which to play, from 0.8 to 1.2. */
    public float pitch() {
        return (float) pitch;
    }

    /** Returns a number that changes whenever thunder is to start from its beginning. */
    public int take() {
        return take;
    }
}
