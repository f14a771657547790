package dev.petrichor.wind;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;

/**
 * The curve of a rope that hangs between two anchors, in its own upright plane, with the first anchor at the origin.
 * Any one unit of length will do. A rope that is no longer than the distance between its anchors is stretched
 * straight. Where one anchor is above the other, or they coincide, the slack hangs doubled beneath them.
 *
 * <p>This is a reusable destination, which belongs to one thread.
 */
public final class Catenary {
    private static final double LEAST_SLACK = 1e-10;
    private static final double NARROWEST = 1e-12;

    private double span;
    private double rise;
    private double length;
    private boolean taut = true;

    /** The a of y = a cosh(x / a). */
    private double radius;

    /** The length of rope from the first anchor to the curve's vertex, which may lie beyond either end. */
    private double toVertex;

    /** Makes a curve of no length, until it is first {@linkplain #hang hung}. */
    public Catenary() {}

    /**
     * Hangs a rope, allocating nothing, and returns this.
     *
     * @param newSpan the level distance between the anchors, from 0 to 1e10
     * @param newRise how far the second anchor lies above the first, within 1e10 of zero
     * @param ropeLength from 0 to 1e10
     */
    public Catenary hang(double newSpan, double newRise, double ropeLength) {
        Require.within("the rope's length", ropeLength, 0, Require.FARTHEST);
        Require.within("the rope's rise", newRise, -Require.FARTHEST, Require.FARTHEST);
        span = Require.within("the rope's span", newSpan, 0, Require.FARTHEST);
        rise = newRise;
        double chord = Math.sqrt(span * span + rise * rise);
        taut = ropeLength <= chord * (1 + LEAST_SLACK) + Float.MIN_NORMAL;
        length = taut ? chord : ropeLength;
        radius = 0;
        toVertex = (length - rise) / 2;
        if (!taut && span > NARROWEST * length) {
            double half = solve(Math.sqrt((length - rise) * (length + rise)) / span);
            radius = span / (2 * half);
            toVertex = (length - rise / Math.tanh(half)) / 2;
        }
        return this;
    }

    /** Returns the length of the curve: the rope's own, or the distance between the anchors if that is more. */
    public double length() {
        return length;
    }

    /** Returns whether the rope is stretched straight. */
    boolean isTaut() {
        return taut;
    }

    /** Returns the level distance from the first anchor of the point at a share of the length, from 0 to 1. */
    public double across(double share) {
        Require.within("the share of the rope", share, 0, 1);
        if (radius == 0) {
            return span * share;
        }
        return radius * (asinh((share * length - toVertex) / radius) + asinh(toVertex / radius));
    }

    /** Returns the height above the first anchor of the point at a share of the length, from 0 to 1. */
    public double height(double share) {
        Require.within("the share of the rope", share, 0, 1);
        if (taut || share == 0) {
            return rise * share;
        }
        // The difference of two roots, in a form that keeps its digits when the rope is all but taut.
        double along = share * length;
        double past = along - toVertex;
        double roots = Math.sqrt(radius * radius + past * past) + Math.sqrt(radius * radius + toVertex * toVertex);
        return along * (past - toVertex) / roots;
    }

    /** Returns the share of the length at which the rope is lowest. That is 0 or 1 if it only climbs or only falls. */
    public double lowestShare() {
        return taut ? (rise == 0 ? 0.5 : rise > 0 ? 0 : 1) : Curves.clamp(toVertex / length);
    }

    /** Returns the greatest depth of the rope below the straight line between its anchors, measured upright. */
    public double sag() {
        if (taut || radius == 0) {
            return taut ? 0 : Math.max(0, rise) - height(lowestShare());
        }
        double share = Curves.clamp((toVertex + radius * rise / span) / length);
        return rise / span * across(share) - height(share);
    }

    /** Solves sinh(u) / u = ratio, by Newton's method on its logarithm, which is convex and nearly straight. */
    private static double solve(double ratio) {
        double u = Math.sqrt(6 * (ratio - 1));
        if (u < 1e-2) {
            return u * (1 - u * u / 40);
        }
        double wanted = Math.log(ratio);
        u = Math.min(u, 2 * wanted + 2);
        for (int i = 0; i < 20; i++) {
            double fall = Math.exp(-2 * u);
            double step = (u + Math.log((1 - fall) / (2 * u)) - wanted) / ((1 + fall) / (1 - fall) - 1 / u);
            u -= step;
            if (Math.abs(step) < 1e-9 * u) {
                break;
            }
        }
        return u;
    }

    private static double asinh(double value) {
        double size = Math.abs(value);
        return Math.copySign(Math.log(size + Math.sqrt(size * size + 1)), value);
    }
}
