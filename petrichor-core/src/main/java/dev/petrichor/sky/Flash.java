package dev.petrichor.sky;

import dev.petrichor.internal.Require;
import dev.petrichor.weather.Strike;
import org.jspecify.annotations.Nullable;

/**
 * The light of lightning for one viewer. Each flash rises at once and then only fades, and the next waits until over a
 * third of a second has passed. So there are never more than three in a second, however fast the weather clock runs. It
 * belongs to one thread.
 */
public final class Flash {
    private static final double LEAST_GAP = 0.35;
    private static final double HOLD = 0.05;
    private static final double FADE = 0.085;
    private static final double GONE = 0.7;

    /** The distance in metres at which a flash is half as bright. */
    private static final double HALF_BRIGHT = 1400;

    private @Nullable Strike shown;
    private @Nullable Strike waiting;
    private double waitingDistance;
    private double brightness;
    private double age = GONE;
    private boolean repeats;

    /** Starts in the dark, with no strike waiting. */
    public Flash() {}

    /** Offers a strike at a distance of 0 or more metres. Of those that must wait their turn, the nearest is kept. */
    public void offer(Strike strike, double distance) {
        Require.within("the distance", distance, 0, Double.POSITIVE_INFINITY);
        if (waiting == null || distance < waitingDistance) {
            waiting = strike;
            waitingDistance = distance;
        }
    }

    /** Lets some seconds of the game pass, and starts the next flash if it is due. NaN or less than 0 counts as 0. */
    public void advance(double seconds) {
        age += seconds > 0 ? seconds : 0;
        if (age < LEAST_GAP) {
            return;
        }
        if (waiting != null) {
            double far = waitingDistance / HALF_BRIGHT;
            brightness = waiting.strength() / (1 + far * far);
            // Most real flashes have a second stroke down the same channel.
            repeats = (waiting.seed() & 3) != 0;
            shown = waiting;
            waiting = null;
            age = 0;
        } else if (repeats) {
            repeats = false;
            brightness *= 0.6;
            age = age < GONE ? 0 : age;
        } else if (age >= GONE) {
            shown = null;
        }
    }

    /** Returns the strike whose bolt is in the sky, if any. */
    public @Nullable Strike strike() {
        return shown;
    }

    /** Returns how much of its light the bolt still has, from 0 to 1. */
    public double bolt() {
        return shown == null || age >= GONE ? 0 : Math.exp(-Math.max(0, age - HOLD) / FADE);
    }

    /** Returns how brightly the viewer's surroundings are lit, from 0 to 1. */
    public double level() {
        return brightness * bolt();
    }
}
