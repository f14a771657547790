package dev.petrichor.sound;

/** A filter of two poles at {@link Clip#RATE}, by Robert Bristow-Johnson's formulas. */
final class Biquad {
    private static final double FLAT = Math.sqrt(0.5);

    private double b0;
    private double b1;
    private double b2;
    private double a1;
    private double a2;
    private double first;
    private double second;

    static Biquad lowPass(double hertz) {
        return new Biquad().tuneLowPass(hertz);
    }

    static Biquad highPass(double hertz) {
        Biquad filter = new Biquad();
        double scale = filter.poles(hertz, FLAT);
        filter.zeros((scale - filter.a1 / 2) / 2, -2, 1);
        return filter;
    }

    Biquad tuneLowPass(double hertz) {
        double scale = poles(hertz, FLAT);
        zeros((scale + a1 / 2) / 2, 2, 1);
        return this;
    }

    /** Its gain is 1 at the centre. */
    Biquad tuneBandPass(double hertz, double sharpness) {
        zeros(1 - poles(hertz, sharpness), 0, -1);
        return this;
    }

    double next(double in) {
        double out = b0 * in + first;
        first = b1 * in - a1 * out + second;
        second = b2 * in - a2 * out;
        return out;
    }

    /** Filters in place. A loop first hears its own end, so that it joins up. */
    void run(float[] track, boolean loops) {
        for (int i = loops ? -Clip.RATE / 4 : 0; i < 0; i++) {
            next(track[Math.floorMod(i, track.length)]);
        }
        for (int i = 0; i < track.length; i++) {
            track[i] = (float) next(track[i]);
        }
    }

    /** Returns what the coefficients are divided by, inverted. */
    private double poles(double hertz, double sharpness) {
        double angle = 2 * Math.PI * hertz / Clip.RATE;
        double alpha = Math.sin(angle) / (2 * sharpness);
        double scale = 1 / (1 + alpha);
        a1 = -2 * Math.cos(angle) * scale;
        a2 = (1 - alpha) * scale;
        return scale;
    }

    private void zeros(double gain, double middle, double last) {
        b0 = gain;
        b1 = gain * middle;
        b2 = gain * last;
    }
}
