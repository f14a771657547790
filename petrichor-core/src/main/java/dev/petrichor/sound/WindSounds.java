package dev.petrichor.sound;

/** Wind as bands of noise that rise and swell together. The numbers are tuned by their spectrograms. */
final class WindSounds {
    private static final int RETUNE_FRAMES = 32;

    private WindSounds() {}

    static Clip breeze() {
        SampleBuffer buffer = new SampleBuffer(11.3, 4);
        return buffer.with(band(buffer, 110, 0.7, 0.3), 0.1)
                .with(band(buffer, 380, 1.1, 0.6), 0.14)
                .with(band(buffer, 2200, 0.8, 0.9), 0.025)
                .within(30, 5000)
                .toClip();
    }

    static Clip gale() {
        SampleBuffer buffer = new SampleBuffer(12.7, 5);
        return buffer.with(band(buffer, 80, 0.8, 0.4), 0.13)
                .with(band(buffer, 470, 1.5, 0.6), 0.15)
                .with(band(buffer, 640, 22, 1), 0.07)
                .with(band(buffer, 1130, 30, 1), 0.035)
                .with(band(buffer, 2400, 0.9, 0.8), 0.04)
                .within(30, 6000)
                .toClip();
    }

    /** Noise around a pitch, which swells by the given share. */
    private static SampleBuffer band(SampleBuffer like, double hertz, double sharpness, double swell) {
        SampleBuffer buffer = like.blank();
        double own = buffer.between(0, 1);
        for (int side = 0; side < 2; side++) {
            float[] noise = buffer.noise();
            Biquad filter = new Biquad();
            double gain = 0;
            // It starts before the start, so that the filter arrives there as it will leave the end.
            for (int i = -RETUNE_FRAMES * 512; i < buffer.frames; i++) {
                if (i % RETUNE_FRAMES == 0) {
                    double gust = gust(i / (double) buffer.frames + 0.012 * side, own);
                    filter.tuneBandPass(hertz * (1 + 0.24 * gust), sharpness);
                    gain = Math.exp(swell * gust);
                }
                int at = Math.floorMod(i, buffer.frames);
                buffer.sides[side][at] = (float) (gain * filter.next(noise[at]));
            }
        }
        return buffer;
    }

    /** From -1 to 1, in whole waves round the loop. Bands share the slow ones. */
    private static double gust(double round, double own) {
        double turn = 2 * Math.PI;
        return 0.45 * Math.sin(turn * 2 * round)
                + 0.3 * Math.sin(turn * (3 * round + 0.3))
                + 0.17 * Math.sin(turn * (7 * round + own))
                + 0.08 * Math.sin(turn * (17 * round + 3 * own));
    }
}
