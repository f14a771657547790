package dev.petrichor.sound;

import dev.petrichor.weather.internal.Lightning;

/**
 * Thunder as the shock waves of a crooked channel. Each piece sends an N-shaped wave; pieces that lie side on arrive
 * together as a clap, and later ones have come through more air, which takes the treble. The numbers are tuned by their
 * spectrograms.
 */
final class ThunderSounds {
    static final double SECONDS = 9;

    private static final int CLAPS = 16;
    private static final int RETUNE_FRAMES = 64;

    private ThunderSounds() {}

    /** No built-in thunder is louder than this share of full scale, at an age in seconds. */
    static double ceiling(double age) {
        double left = Math.max(0, Math.min(1, (SECONDS - age) / (SECONDS - 1.5)));
        return left * left;
    }

    static Clip from(double metres) {
        SampleBuffer waves = new SampleBuffer(SECONDS, (long) metres);
        for (int clap = 0; clap < CLAPS; clap++) {
            double share = clap / (double) CLAPS;
            double time = clap == 0 ? 0 : 6 * Math.pow(share + waves.between(-0.4, 0.4) / CLAPS, 1.5);
            double strength =
                    (clap == 0 ? 1 + 300 / metres : waves.between(0.3, 1)) * Math.exp(-time / (1.4 + metres / 2000));
            addClap(waves, time, 0.07 + metres / 20_000 + 0.12 * time, strength);
        }
        for (float[] side : waves.sides) {
            Biquad air = new Biquad();
            for (int i = 0; i < side.length; i++) {
                if (i % RETUNE_FRAMES == 0) {
                    double travelled = metres + Lightning.SPEED_OF_SOUND * i / Clip.RATE;
                    air.tuneLowPass(Math.min(9000, 90 + 900 * Math.pow(1000 / travelled, 1.6)));
                }
                side[i] = (float) air.next(side[i]);
            }
            Biquad.highPass(28).run(side, false);
        }
        return mastered(waves.blank().with(waves, 0.25));
    }

    private static void addClap(SampleBuffer buffer, double time, double spread, double strength) {
        double pan = buffer.between(0.25, 0.75);
        for (int wave = 0; wave < 700; wave++) {
            double delay = -spread * Math.log(buffer.between(0.004, 1));
            int start = (int) ((time + delay) * Clip.RATE);
            int length = (int) (buffer.pitchBetween(0.0008, 0.022) * Clip.RATE);
            double height = strength * Math.pow(buffer.between(0.2, 1), 3) * Math.exp(-0.4 * delay / spread);
            double place = pan + buffer.between(-0.25, 0.25);
            for (int i = 0; i <= length && start + i < buffer.frames; i++) {
                buffer.add(start + i, height * (1 - 2.0 * i / length), place);
            }
        }
    }

    private static Clip mastered(SampleBuffer buffer) {
        for (float[] side : buffer.sides) {
            for (int i = 0; i < side.length; i++) {
                double ceiling = ceiling(i / (double) Clip.RATE);
                double fade = Math.min(1, 4 * ceiling);
                side[i] = ceiling == 0 ? 0 : (float) (ceiling * SampleBuffer.limited(fade * side[i] / ceiling));
            }
        }
        return buffer.toClip(sample -> sample);
    }
}
