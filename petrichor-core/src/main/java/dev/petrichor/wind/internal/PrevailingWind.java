package dev.petrichor.wind.internal;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Hash;

/**
 * The wind that carries the fronts, and how far it has carried them. It blows along a heading that the seed chooses and
 * veers up to 45 degrees either side within hours. The sideways drift is a spline through hashed points and the wind
 * is its derivative, so both have a closed form at any time.
 *
 * <p>This is a reusable destination, which belongs to one thread.
 */
public final class PrevailingWind {
    /** Seconds between the points of the spline. */
    private static final double VEER_SECONDS = 3600;

    /** The share of the speed that lies along the heading; with the veer the mean is about 1. */
    private static final double AHEAD = 0.95;

    private boolean seeded;
    private long seed;
    private int veerSeed;
    private double headingX;
    private double headingZ;
    private double x;
    private double z;
    private double driftX;
    private double driftZ;

    /** Works out a world's wind at a time in seconds, for a mean speed in m/s, and returns this. */
    public PrevailingWind evaluate(long worldSeed, double speed, double time) {
        if (!seeded || worldSeed != seed) {
            chooseHeading(worldSeed);
        }
        double phase = time * (1 / VEER_SECONDS);
        double floor = Math.floor(phase);
        double t = phase - floor;
        int knot = (int) floor;
        double a = 0.5 * Hash.signed(Hash.of(veerSeed, knot, 0));
        double b = 0.5 * Hash.signed(Hash.of(veerSeed, knot + 1, 0));
        double c = 0.5 * Hash.signed(Hash.of(veerSeed, knot + 2, 0));
        double veer = Curves.lerp(b - a, c - b, t);
        double aside = VEER_SECONDS * 0.5 * (a + b + t * (b - a + veer));
        double ahead = AHEAD * speed;
        x = ahead * (headingX - headingZ * veer);
        z = ahead * (headingZ + headingX * veer);
        driftX = ahead * (headingX * time - headingZ * aside);
        driftZ = ahead * (headingZ * time + headingX * aside);
        return this;
    }

    /** Returns the velocity along x, in m/s. */
    public double x() {
        return x;
    }

    /** Returns the velocity along z, in m/s. */
    public double z() {
        return z;
    }

    /** Returns the integral of {@link #x} over time, in metres. Only differences of it have meaning. */
    public double driftX() {
        return driftX;
    }

    /** Returns the integral of {@link #z} over time, in metres. Only differences of it have meaning. */
    public double driftZ() {
        return driftZ;
    }

    private void chooseHeading(long worldSeed) {
        // A point of the circle from its rational form: no trigonometry, which would allocate on some JVMs.
        int hash = Hash.stream(worldSeed, 1);
        double halfTangent = Hash.signed(hash);
        double scale = ((hash & 1) == 0 ? 1 : -1) / (1 + halfTangent * halfTangent);
        headingX = (1 - halfTangent * halfTangent) * scale;
        headingZ = 2 * halfTangent * scale;
        veerSeed = Hash.stream(worldSeed, 2);
        seed = worldSeed;
        seeded = true;
    }
}
