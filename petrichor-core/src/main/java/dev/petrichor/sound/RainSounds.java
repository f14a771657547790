package dev.petrichor.sound;

/**
 * Rain as thousands of impacts, a few near and most far, over the hiss of all the rest. The loops have lengths that share
 * no beat. The numbers are tuned by their spectrograms.
 */
final class RainSounds {
    private RainSounds() {}

    static Clip light() {
        SampleBuffer buffer = new SampleBuffer(9.7, 1);
        return buffer.with(buffer.hiss(500, 8000), 0.05)
                .with(impacts(buffer, 320, 1400, 9000, 0.0012, 1.6), 0.075)
                .with(impacts(buffer, 25, 500, 1800, 0.004, 3), 0.025)
                .with(bubbles(buffer, 5), 0.01)
                .toClip();
    }

    static Clip heavy() {
        SampleBuffer buffer = new SampleBuffer(8.3, 2);
        return buffer.with(buffer.hiss(260, 8500), 0.14)
                .with(buffer.hiss(70, 700), 0.06)
                .with(impacts(buffer, 2200, 800, 9000, 0.001, 1.3), 0.13)
                .with(bubbles(buffer, 40), 0.018)
                .toClip();
    }

    static Clip onARoof() {
        SampleBuffer buffer = new SampleBuffer(7.1, 3);
        return buffer.with(buffer.hiss(70, 600), 0.07)
                .with(impacts(buffer, 330, 130, 520, 0.011, 5), 0.13)
                .with(impacts(buffer, 520, 500, 1700, 0.003, 2.5), 0.08)
                .within(50, 1700)
                .toClip();
    }

    /** Each is a burst of noise that rings at a pitch of its own and dies away in about the given seconds. */
    private static SampleBuffer impacts(
            SampleBuffer like, int aSecond, double lowest, double highest, double decay, double sharpness) {
        SampleBuffer buffer = like.blank();
        for (int drop = 0; drop < aSecond * buffer.frames / Clip.RATE; drop++) {
            int start = buffer.random.nextInt(buffer.frames);
            double pan = buffer.between(0, 1);
            double hertz = buffer.pitchBetween(lowest, highest);
            double strength = loudness(buffer) / Math.sqrt(hertz);
            double frames = decay * buffer.between(0.5, 1.6) * Clip.RATE;
            double fade = Math.exp(-1 / frames);
            Biquad ring = new Biquad().tuneBandPass(hertz, sharpness);
            for (int i = 0; i < 6 * frames; i++, strength *= fade) {
                buffer.add(start + i, ring.next(strength * buffer.between(-1, 1)), pan);
            }
        }
        return buffer;
    }

    /** A drop in a puddle traps a bubble, whose note rises as it nears the surface. */
    private static SampleBuffer bubbles(SampleBuffer like, int aSecond) {
        SampleBuffer buffer = like.blank();
        for (int bubble = 0; bubble < aSecond * buffer.frames / Clip.RATE; bubble++) {
            int start = buffer.random.nextInt(buffer.frames);
            double pan = buffer.between(0, 1);
            double hertz = buffer.pitchBetween(1300, 5200);
            double strength = loudness(buffer);
            double frames = 14 / hertz * Clip.RATE;
            for (int i = 0; i < 6 * frames; i++) {
                double turns = hertz * i / Clip.RATE * (1 + 0.04 * i / frames);
                buffer.add(start + i, strength * Math.exp(-i / frames) * Math.sin(2 * Math.PI * turns), pan);
            }
        }
        return buffer;
    }

    /** One over the distance, for drops spread evenly over the ground from 1 m to 9. */
    private static double loudness(SampleBuffer buffer) {
        return 1 / Math.sqrt(buffer.between(1, 81));
    }
}
