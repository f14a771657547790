package dev.petrichor.sound;

/**
 * Rain as thousands of impacts, a few near and most far, over the hiss of all the rest. The loops have lengths that share
 * no beat. The numbers are tuned by their spectrograms.
 */
final class RainSounds {
    private RainSounds() {}

    static Clip light() {
        Tape tape = new Tape(9.7, 1);
        return tape.with(tape.hiss(500, 8000), 0.05)
                .with(impacts(tape, 320, 1400, 9000, 0.0012, 1.6), 0.075)
                .with(impacts(tape, 25, 500, 1800, 0.004, 3), 0.025)
                .with(bubbles(tape, 5), 0.01)
                .toClip();
    }

    static Clip heavy() {
        Tape tape = new Tape(8.3, 2);
        return tape.with(tape.hiss(260, 8500), 0.14)
                .with(tape.hiss(70, 700), 0.06)
                .with(impacts(tape, 2200, 800, 9000, 0.001, 1.3), 0.13)
                .with(bubbles(tape, 40), 0.018)
                .toClip();
    }

    static Clip onARoof() {
        Tape tape = new Tape(7.1, 3);
        return tape.with(tape.hiss(70, 600), 0.07)
                .with(impacts(tape, 330, 130, 520, 0.011, 5), 0.13)
                .with(impacts(tape, 520, 500, 1700, 0.003, 2.5), 0.08)
                .within(50, 1700)
                .toClip();
    }

    /** Each is a burst of noise that rings at a pitch of its own and dies away in about the given seconds. */
    private static Tape impacts(Tape like, int aSecond, double lowest, double highest, double decay, double sharpness) {
        Tape tape = like.blank();
        for (int drop = 0; drop < aSecond * tape.frames / Clip.RATE; drop++) {
            int start = tape.random.nextInt(tape.frames);
            double pan = tape.between(0, 1);
            double hertz = tape.pitchBetween(lowest, highest);
            double strength = loudness(tape) / Math.sqrt(hertz);
            double frames = decay * tape.between(0.5, 1.6) * Clip.RATE;
            double fade = Math.exp(-1 / frames);
            Biquad ring = new Biquad().tuneBandPass(hertz, sharpness);
            for (int i = 0; i < 6 * frames; i++, strength *= fade) {
                tape.add(start + i, ring.next(strength * tape.between(-1, 1)), pan);
            }
        }
        return tape;
    }

    /** A drop in a puddle traps a bubble, whose note rises as it nears the surface. */
    private static Tape bubbles(Tape like, int aSecond) {
        Tape tape = like.blank();
        for (int bubble = 0; bubble < aSecond * tape.frames / Clip.RATE; bubble++) {
            int start = tape.random.nextInt(tape.frames);
            double pan = tape.between(0, 1);
            double hertz = tape.pitchBetween(1300, 5200);
            double strength = loudness(tape);
            double frames = 14 / hertz * Clip.RATE;
            for (int i = 0; i < 6 * frames; i++) {
                double turns = hertz * i / Clip.RATE * (1 + 0.04 * i / frames);
                tape.add(start + i, strength * Math.exp(-i / frames) * Math.sin(2 * Math.PI * turns), pan);
            }
        }
        return tape;
    }

    /** One over the distance, for drops spread evenly over the ground from 1 m to 9. */
    private static double loudness(Tape tape) {
        return 1 / Math.sqrt(tape.between(1, 81));
    }
}
