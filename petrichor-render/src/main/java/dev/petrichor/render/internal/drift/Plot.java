package dev.petrichor.render.internal.drift;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.GradientNoise;
import dev.petrichor.render.internal.drift.Face.Point;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import java.util.concurrent.CancellationException;

/** One square of the world, with its shelter and its snow. Places are in metres from its least corner. */
final class Plot {
    static final int SIDE = 24;

    /** What stands this far outside it still shapes its snow. */
    static final int MARGIN = 2;

    /** Surfaces that are this close count as one, such as a road and its markings. */
    static final double SLACK = 0.025;

    /**
     * Snow's meshes run out this many metres above their ground. A pass that darkens shadows afterwards has a depth offset,
     * and would darken twice where two surfaces nearly touch.
     */
    static final double CLEARANCE = 0.006;

    /** The corner, in the world's metres. */
    final double x;

    final double z;
    final double unitsPerMetre;
    final PlotSnow snow;
    /** Whether it is so far away that small things and small curves would not show. */
    final boolean coarse;

    private final RainShadow shadow;
    private final GradientNoise noise = new GradientNoise();

    Plot(double x, double z, double unitsPerMetre, RainShadow shadow, PlotSnow snow, boolean coarse) {
        this.x = x;
        this.z = z;
        this.unitsPerMetre = unitsPerMetre;
        this.shadow = shadow;
        this.snow = snow;
        this.coarse = coarse;
    }

    /** Returns whether a point lies in it, or within some metres of it. */
    static boolean holds(Point point, double margin) {
        return Math.min(point.x(), point.z()) >= -margin && Math.max(point.x(), point.z()) < SIDE + margin;
    }

    /** Returns the first and the last share of a line that may lie in it or its margin. The first is the greater if none does. */
    static double[] clip(Point from, Point to) {
        double[] shares = {0, 1};
        for (int axis = 0; axis < 2; axis++) {
            double start = axis == 0 ? from.x() : from.z();
            double run = (axis == 0 ? to.x() : to.z()) - start;
            if (run != 0) {
                double enters = (-MARGIN - start) / run;
                double leaves = (SIDE + MARGIN - start) / run;
                shares[0] = Math.max(shares[0], Math.min(enters, leaves));
                shares[1] = Math.min(shares[1], Math.max(enters, leaves));
            }
        }
        return shares;
    }

    /** Returns the metres along a unit direction to the first solid that stands still, or infinity if that is over {@code far}. */
    double distance(double atX, double y, double atZ, double alongX, double alongY, double alongZ, double far) {
        // Every stage casts rays, so this ends a job soon after the weather is detached.
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
        double units = unitsPerMetre;
        return shadow.map()
                        .occluder()
                        .distanceAlong(
                                (x + atX) * units, y * units, (z + atZ) * units, alongX, alongY, alongZ, far * units)
                / units;
    }

    /** Returns the height of the first solid under a point, or negative infinity if that is over {@code far} down. */
    double groundUnder(double atX, double y, double atZ, double far) {
        return y - distance(atX, y, atZ, 0, -1, 0, far);
    }

    /** Returns the share of the snow that falls straight down onto a surface. */
    double openOverhead(double atX, double y, double atZ) {
        return exposure(RainDirection.DOWN, atX, y, atZ);
    }

    /** Returns the share that falls there, or that the wind blows in. */
    double reached(double atX, double y, double atZ) {
        double open = openOverhead(atX, y, atZ);
        return open < 1 ? Math.max(open, exposure(shadow.direction(), atX, y, atZ)) : 1;
    }

    private double exposure(RainDirection direction, double atX, double y, double atZ) {
        if (y < snow.waterLevel) {
            return 0;
        }
        double units = unitsPerMetre;
        return shadow.map().exposureAt(direction, (x + atX) * units, (y + SLACK) * units, (z + atZ) * units, 0, 0, 0);
    }

    /** Returns a factor of about 1 that is fixed in the world, and swells and dips every so many metres. */
    double unevenness(double atX, double atZ, double metres, double strength) {
        noise.evaluate(0, (x + atX) / metres, (z + atZ) / metres, 0.5);
        return 1 + strength * (2 * Curves.ramp(-0.7, 0.7, noise.value()) - 1);
    }
}
