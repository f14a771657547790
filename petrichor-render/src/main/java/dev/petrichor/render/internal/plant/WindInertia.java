package dev.petrichor.render.internal.plant;

import dev.petrichor.wind.internal.Gusts;

/** Follows the wind along one axis with a plant's inertia, so that a cut in the weather is a swell of about a second. */
final class WindInertia {
    // After a longer step, or at a higher speed in m/s, the clock or the seed was set, and there is nothing to carry
    // on.
    private static final double LONGEST_STEP = 0.5;
    private static final double FASTEST_GUSTS = 200;

    private final Spring speedLag = new Spring();
    private final Spring phaseLag = new Spring();
    private double lastSteady;
    private double lastPhase;
    private double lastPace = Double.NaN;

    /** Takes the steady wind, some seconds of the game after the last, and returns it eased. */
    double steady(double steady, double seconds) {
        speedLag.off += lastSteady - steady;
        lastSteady = steady;
        return steady + speedLag.advance(Math.min(seconds, 100));
    }

    /** Takes the gusts' phase, some seconds of the weather after the last, and returns it with no kink in its pace. */
    double phase(double phase, double seconds) {
        double step = Gusts.wrap(phase - lastPhase + Gusts.PERIOD / 2) - Gusts.PERIOD / 2;
        lastPhase = phase;
        if (seconds == 0) {
            return phase + phaseLag.off;
        }
        if (!(seconds > 0 && seconds < LONGEST_STEP && Math.abs(step) < FASTEST_GUSTS * seconds)) {
            lastPace = Double.NaN;
            return phase + phaseLag.advance(100);
        }
        phaseLag.rate += Double.isNaN(lastPace) ? 0 : lastPace - step / seconds;
        lastPace = step / seconds;
        return phase + phaseLag.advance(seconds);
    }

    /** Critically damped, and solved exactly. */
    private static final class Spring {
        private static final double STIFFNESS = 3;

        double off;
        double rate;

        double advance(double seconds) {
            double drive = rate + STIFFNESS * off;
            double fade = Math.exp(-STIFFNESS * seconds);
            off = (off + drive * seconds) * fade;
            rate = (rate - STIFFNESS * drive * seconds) * fade;
            return off;
        }
    }
}
