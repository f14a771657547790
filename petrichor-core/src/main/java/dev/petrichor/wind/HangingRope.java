package dev.petrichor.wind;

import dev.petrichor.internal.Require;

/**
 * A rope that swings. At every moment it is a true {@link Catenary}, under a gravity that leans: the lean is a damped
 * pendulum, driven by the wind and by the anchors' motion. So the rope never stretches, leaves its anchors or blows up,
 * whatever the step. Lengths are in metres, with Y up. It belongs to one thread, and allocates nothing.
 */
public final class HangingRope {
    private static final double GRAVITY = 9.81;
    // A shallow catenary swings like a pendulum of this share of its sag.
    private static final double PENDULUM = 0.8;
    private static final double SHORTEST_PENDULUM = 0.05;
    // Tuned by eye: a share of critical damping, and the tangent of the farthest lean.
    private static final double DAMPING = 0.16;
    private static final double FARTHEST_LEAN = 2.5;
    private static final double LONGEST_STEP = 0.25;
    // Anchors that go faster than this, in m/s, were put somewhere else and not carried there.
    private static final double FASTEST_ANCHOR = 100;

    private final Catenary curve = new Catenary();
    private final double[] start = new double[3];
    private final double[] chord = new double[3];
    private final double[] up = {0, 1, 0};
    private final double[] across = new double[3];
    private final Swing alongX = new Swing();
    private final Swing alongZ = new Swing();
    private double length;
    private double halfLeanSpeed = 14;

    /** Makes a rope of a length from 0 to 1e10, with both anchors at the origin. */
    public HangingRope(double length) {
        setLength(length);
    }

    /** Pays rope out or takes it in, to a length from 0 to 1e10. */
    public void setLength(double metres) {
        length = Require.within("the rope's length", metres, 0, Require.FARTHEST);
        hang();
    }

    /** Sets the crosswind that holds the rope out at about 45 degrees, from 0.1 to 1000 m/s. It starts as 14. */
    public void setHalfLeanSpeed(double metresPerSecond) {
        halfLeanSpeed = Require.within("the half-lean speed", metresPerSecond, 0.1, 1000);
    }

    /**
     * Puts the first anchor and the second at points in metres. They may coincide, or be farther apart than the rope is
     * long.
     */
    public void setAnchors(double x0, double y0, double z0, double x1, double y1, double z1) {
        Require.point(x0, y0, z0);
        Require.point(x1, y1, z1);
        start[0] = x0;
        start[1] = y0;
        start[2] = z0;
        chord[0] = x1 - x0;
        chord[1] = y1 - y0;
        chord[2] = z1 - z0;
        hang();
    }

    /** Lets some seconds pass in a wind, in m/s. A step that is not above 0 does nothing. */
    public void advance(double windX, double windZ, double seconds) {
        if (!(seconds > 0)) {
            return;
        }
        double step = Math.min(seconds, LONGEST_STEP);
        double pendulum = Math.max(SHORTEST_PENDULUM, PENDULUM * Math.min(curve.sag(), length / 2));
        alongX.carry(start[0] + chord[0] / 2, seconds, pendulum);
        alongZ.carry(start[2] + chord[2] / 2, seconds, pendulum);
        blow(windX - alongX.anchorSpeed, windZ - alongZ.anchorSpeed);
        double rate = Math.sqrt(GRAVITY / pendulum);
        alongX.swing(rate, step);
        alongZ.swing(rate, step);
        hang();
    }

    /** Brings the rope to rest where a wind in m/s would hold it. */
    public void settle(double windX, double windZ) {
        blow(windX, windZ);
        alongX.settle();
        alongZ.settle();
        hang();
    }

    /**
     * Writes x, y and z of a point on the rope, in metres from the first anchor.
     *
     * @param share of the length, from 0 at the first anchor to 1
     * @param at the index in {@code out} of the first of the three
     */
    public void pointAt(double share, float[] out, int at) {
        double over = curve.across(share);
        double height = curve.height(share);
        for (int axis = 0; axis < 3; axis++) {
            out[at + axis] = (float) (share == 1 ? chord[axis] : over * across[axis] + height * up[axis]);
        }
    }

    /** Returns the share of the length, from 0 to 1, at which the rope is lowest. That is where water leaves it. */
    public double lowestShare() {
        // Height is convex or concave along a catenary in any plane, so thirds close in on it or on an end.
        double low = 0;
        double high = 1;
        for (int i = 0; i < 18; i++) {
            double third = (high - low) / 3;
            if (heightAt(low + third) < heightAt(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return (low + high) / 2;
    }

    private double heightAt(double share) {
        return curve.across(share) * across[1] + curve.height(share) * up[1];
    }

    /** Drag grows with the square of the speed, and wind along a rope has little hold on it. */
    private void blow(double windX, double windZ) {
        double along = 0.9 * (windX * chord[0] + windZ * chord[2]) / Math.max(1e-12, curve.length() * curve.length());
        double x = (windX - along * chord[0]) / halfLeanSpeed;
        double z = (windZ - along * chord[2]) / halfLeanSpeed;
        double speed = Math.sqrt(x * x + z * z);
        double drag = speed / Math.sqrt(1 + speed * speed * speed * speed / (FARTHEST_LEAN * FARTHEST_LEAN));
        boolean sound = Double.isFinite(drag);
        alongX.rest = sound ? x * drag : 0;
        alongZ.rest = sound ? z * drag : 0;
    }

    private void hang() {
        double size = Math.sqrt(alongX.lean * alongX.lean + 1 + alongZ.lean * alongZ.lean);
        up[0] = -alongX.lean / size;
        up[1] = 1 / size;
        up[2] = -alongZ.lean / size;
        double rise = chord[0] * up[0] + chord[1] * up[1] + chord[2] * up[2];
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            across[axis] = chord[axis] - rise * up[axis];
            squared += across[axis] * across[axis];
        }
        double span = Math.sqrt(squared);
        for (int axis = 0; axis < 3; axis++) {
            across[axis] = span > 0 ? across[axis] / span : 0;
        }
        curve.hang(span, rise, length);
    }

    /** The lean along one axis, as a tangent. */
    private static final class Swing {
        double lean;
        double rest;
        double anchorSpeed;
        private double speed;
        private double anchorWas = Double.NaN;

        /** The rope's middle keeps its own velocity when the anchors change theirs. */
        void carry(double anchor, double seconds, double pendulum) {
            double now = (anchor - anchorWas) / seconds;
            anchorWas = anchor;
            if (Math.abs(now) < FASTEST_ANCHOR) {
                speed -= (now - anchorSpeed) / pendulum;
                anchorSpeed = now;
            }
        }

        /** The exact motion of a damped spring, so that any step is stable. */
        void swing(double rate, double seconds) {
            double decay = DAMPING * rate;
            double beat = rate * Math.sqrt(1 - DAMPING * DAMPING);
            double fade = Math.exp(-decay * seconds);
            double cos = Math.cos(beat * seconds);
            double sin = Math.sin(beat * seconds);
            double off = lean - rest;
            lean = rest + fade * (off * cos + (speed + decay * off) / beat * sin);
            speed = fade * (speed * cos - (decay * speed + rate * rate * off) / beat * sin);
            lean = Math.max(-2 * FARTHEST_LEAN, Math.min(2 * FARTHEST_LEAN, lean));
        }

        void settle() {
            lean = rest;
            speed = 0;
            anchorSpeed = 0;
            anchorWas = Double.NaN;
        }
    }
}
