package dev.petrichor.sound;

import dev.petrichor.internal.Require;

/** Some seconds of 16-bit sound. It is immutable. */
public final class Clip {
    /** The frames a second of the built-in sounds, and of a {@link Recorder}. */
    public static final int RATE = 44_100;

    /** Hertz above which a wall lets little through. */
    private static final double WALL_CUTOFF = 520;

    private final short[] samples;
    private final int channels;
    private final int rate;

    /**
     * Copies samples, whose channels are interleaved.
     *
     * @param samples one or more whole frames
     * @param channels 1 or 2
     * @param rate frames a second, from 4,000 to 384,000
     */
    public Clip(short[] samples, int channels, int rate) {
        this.channels = (int) Require.within("the number of channels", channels, 1, 2);
        this.rate = (int) Require.within("the sample rate", rate, 4000, 384_000);
        if (samples.length == 0 || samples.length % channels != 0) {
            throw new IllegalArgumentException(
                    "the clip has " + samples.length + " samples, but needs one or more frames of " + channels);
        }
        this.samples = samples.clone();
    }

    /** Returns a copy of the signed samples, with the channels interleaved. */
    public short[] samples() {
        return samples.clone();
    }

    /** Returns 1 for mono and 2 for stereo. */
    public int channels() {
        return channels;
    }

    /** Returns the frames a second, from 4,000 to 384,000. */
    public int rate() {
        return rate;
    }

    /** Returns the clip as it sounds through a wall. If it loops, so does the result, with no click. */
    public Clip muffled(boolean loops) {
        short[] dull = new short[samples.length];
        for (int channel = 0; channel < channels; channel++) {
            float[] track = new float[frames()];
            for (int i = 0; i < track.length; i++) {
                track[i] = samples[i * channels + channel];
            }
            Biquad.lowPass(WALL_CUTOFF * RATE / rate).run(track, loops);
            Biquad.lowPass(2 * WALL_CUTOFF * RATE / rate).run(track, loops);
            for (int i = 0; i < track.length; i++) {
                dull[i * channels + channel] =
                        (short) Math.max(-Short.MAX_VALUE, Math.min(Short.MAX_VALUE, Math.round(track[i])));
            }
        }
        return new Clip(dull, channels, rate);
    }

    int frames() {
        return samples.length / channels;
    }

    /** A mono clip gives the same on both sides. */
    int at(int frame, int side) {
        return samples[frame * channels + side % channels];
    }
}
