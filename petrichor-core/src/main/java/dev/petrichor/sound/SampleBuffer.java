package dev.petrichor.sound;

import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** A stereo sound being made. Whatever runs off its end comes in at its start, so that it loops with no seam. */
final class SampleBuffer {
    /** The highest sample, which leaves room for a filter's overshoot. */
    private static final double CEILING = 0.9;

    final float[][] sides;
    final int frames;
    final SplittableRandom random;

    SampleBuffer(double seconds, long seed) {
        frames = (int) (seconds * Clip.RATE);
        sides = new float[2][frames];
        random = new SplittableRandom(seed);
    }

    double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    /** Returns a frequency for which every octave is as likely. */
    double pitchBetween(double least, double most) {
        return least * Math.pow(most / least, random.nextDouble());
    }

    float[] noise() {
        float[] noise = new float[frames];
        for (int i = 0; i < frames; i++) {
            noise[i] = (float) between(-1, 1);
        }
        return noise;
    }

    /** Adds to a frame, at a place from 0 on the left to 1 on the right. */
    void add(int frame, double value, double pan) {
        int at = frame < frames ? frame : frame % frames;
        sides[0][at] += (float) (value * (1 - pan * pan));
        sides[1][at] += (float) (value * pan * (2 - pan));
    }

    /** Mixes in another buffer of the same length, at this root mean square. */
    SampleBuffer with(SampleBuffer layer, double level) {
        double scale = level / layer.level();
        for (int side = 0; side < 2; side++) {
            for (int i = 0; i < frames; i++) {
                sides[side][i] += (float) (scale * layer.sides[side][i]);
            }
        }
        return this;
    }

    /** Returns a new buffer of noise between two frequencies, which falls gently toward the higher. */
    SampleBuffer hiss(double lowest, double highest) {
        SampleBuffer hiss = blank();
        for (int side = 0; side < 2; side++) {
            float[] bright = noise();
            float[] dark = noise();
            Biquad.lowPass(Math.sqrt(lowest * highest)).run(dark, true);
            for (int i = 0; i < frames; i++) {
                hiss.sides[side][i] = bright[i] + 1.5f * dark[i];
            }
        }
        return hiss.within(lowest, highest);
    }

    SampleBuffer blank() {
        return new SampleBuffer((frames + 0.5) / Clip.RATE, random.nextLong());
    }

    SampleBuffer within(double lowest, double highest) {
        for (float[] side : sides) {
            Biquad.highPass(lowest).run(side, true);
            Biquad.lowPass(highest).run(side, true);
        }
        return this;
    }

    double level() {
        double sum = 0;
        for (float[] side : sides) {
            for (float sample : side) {
                sum += sample * sample;
            }
        }
        return Math.sqrt(sum / (2.0 * frames));
    }

    /** Bends a sample softly toward the ceiling, and never past it. */
    static double limited(double sample) {
        return sample / Math.sqrt(1 + sample * sample / (CEILING * CEILING));
    }

    Clip toClip() {
        return toClip(SampleBuffer::limited);
    }

    /** {@code shaper} must keep each sample within full scale. */
    Clip toClip(DoubleUnaryOperator shaper) {
        short[] samples = new short[2 * frames];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) Math.round(Short.MAX_VALUE * shaper.applyAsDouble(sides[i & 1][i >> 1]));
        }
        return new Clip(samples, 2, Clip.RATE);
    }
}
