package dev.petrichor.render.internal.drift;

import dev.petrichor.internal.Curves;
import dev.petrichor.render.internal.drift.Face.Point;
import dev.petrichor.render.internal.drift.Ledges.Ledge;
import java.util.HashMap;
import java.util.Map;

/**
 * How thick the snow lies near ledges: nothing at the edge, a rounded shoulder, and then less and less, so that the middle
 * of a wide roof needs no mesh. It depends on the place alone, so caps on neighbouring triangles and things meet.
 */
final class CapShape {
    // Snow blows off what is raised.
    private static final double SHARE_OF_DEPTH = 0.7;
    private static final double THICKEST = 0.3;
    // On a rail it stands no higher than this many times its distance from the side.
    private static final double STEEPEST = 3;
    private static final double BULGE = 0.16;
    private static final double EAVE_METRES = 0.14;
    private static final int MOST_LEDGES = 2000;
    private static final double EAVE_STEEPNESS = 0.4;

    /**
     * The snow over a point of a surface.
     *
     * @param inward the metres to the nearest ledge, up to its reach, and below 0 under an eave
     * @param shoulder the metres over which it rounds off
     * @param open from 0 under a roof, to 1
     * @param lift the metres of snow, which the vertex may lie a little above
     */
    record Sample(Point base, double inward, double shoulder, double open, double lift, DriftVertex vertex) {}

    private final Plot plot;
    private final Bins<Ledge> ledges;
    private final Map<Long, Sample> known = new HashMap<>();

    CapShape(Plot plot, Bins<Ledge> ledges) {
        this.plot = plot;
        this.ledges = ledges;
    }

    boolean mayCover(Face face) {
        return ledges.hasAnyUnder(face);
    }

    /** Returns whether a place has so many ledges, as rubble has, that caps would take too long and show too little. */
    boolean isCrumbly(Point point) {
        return ledges.at(point.x(), point.z()).size() > MOST_LEDGES;
    }

    Sample at(Point point) {
        return known.computeIfAbsent(point.key(), key -> measure(point));
    }

    private Sample measure(Point point) {
        double thickness = Math.min(THICKEST, SHARE_OF_DEPTH * plot.snow.depthAt(point.x(), point.z()));
        double shoulder = Math.max(0.05, thickness);
        double inward = Ledges.REACH;
        double nearest = Ledges.REACH;
        double behind = Ledges.REACH;
        double share = 0;
        double towardX = 0;
        double towardZ = 0;
        double weights = 1e-9;
        for (Ledge ledge : ledges.at(point.x(), point.z())) {
            double awayX = point.x() - ledge.from().x();
            double awayZ = point.z() - ledge.from().z();
            // Three times, so that the floor under a table is out of the reach of its edges.
            double off = 3 * (point.y() - ledge.from().y() - ledge.slopeX() * awayX - ledge.slopeZ() * awayZ);
            double across = awayX * ledge.inwardX() + awayZ * ledge.inwardZ();
            if (Math.abs(off) > Ledges.REACH || (across < -0.01 && !ledge.underEave())) {
                continue;
            }
            double runX = ledge.to().x() - ledge.from().x();
            double runZ = ledge.to().z() - ledge.from().z();
            double squared = runX * runX + runZ * runZ;
            double along = Curves.clamp((awayX * runX + awayZ * runZ) / squared);
            awayX -= along * runX;
            awayZ -= along * runZ;
            double distance = Math.sqrt(awayX * awayX + awayZ * awayZ + off * off);
            if (across < -0.01 && along > 0 && along < 1) {
                behind = Math.min(behind, distance);
                continue;
            }
            nearest = Math.min(nearest, distance);
            // Under an eave snow thins out, and does not end in a shoulder.
            inward = Math.min(inward, ledge.underEave() ? EAVE_STEEPNESS * distance : distance);
            share = Math.max(share, ledge.share() * Curves.ramp(Ledges.REACH, shoulder, distance));
            // The ways from the nearest ledges cancel along the middle of a narrow top, which so has no crease.
            double near = distance + 0.1 * shoulder;
            double weight = Math.min(Math.sqrt(squared), 2 * near) / (near * near * near * near);
            double pull = weight * (ledge.underEave() ? EAVE_STEEPNESS : 1) / (distance + 0.01);
            towardX += pull * (awayX + 0.01 * ledge.inwardX());
            towardZ += pull * (awayZ + 0.01 * ledge.inwardZ());
            weights += weight;
        }
        if (behind < Math.min(Ledges.REACH, nearest + 0.001)) {
            return new Sample(point, -EAVE_STEEPNESS * behind, shoulder, 1, 0, new DriftVertex(point, 0, 0));
        }
        double open = share > 0 ? openAround(point, inward) : 1;
        double full = thickness * share * open * plot.unevenness(point.x(), point.z(), 0.9, 0.22);
        double left = 1 - Math.min(1, inward / shoulder);
        double lift = Math.min(full * Math.sqrt(1 - left * left), STEEPEST * inward);
        double slope = Math.min(STEEPEST, full / shoulder * left / Math.sqrt(1.02 - left * left));
        // It leans out over the edge, most at a third of its height.
        double bulge = BULGE * lift * 2 * left * left / weights;

        double drawn = Math.max(lift, Math.min(Plot.CLEARANCE, STEEPEST * inward));
        Point lifted = new Point(point.x() - bulge * towardX, point.y() + drawn, point.z() - bulge * towardZ);
        DriftVertex vertex = new DriftVertex(lifted, -slope * towardX / weights, -slope * towardZ / weights);
        return new Sample(point, inward, shoulder, open, lift, vertex);
    }

    /** It thins toward an eave, and is gone at the line under it. */
    private double openAround(Point point, double inward) {
        double open = plot.openOverhead(point.x(), point.y(), point.z());
        if (open < 0.6 || plot.coarse || inward == 0) {
            return Curves.ramp(0.6, 0.9, open);
        }
        double sum = 0;
        for (int side = 0; side < 4; side++) {
            double x = point.x() + (side < 2 ? (2 * side - 1) * EAVE_METRES : 0);
            double z = point.z() + (side < 2 ? 0 : (2 * side - 5) * EAVE_METRES);
            // From higher up, so that neither a slope nor a step counts as a roof.
            sum += plot.openOverhead(x, point.y() + 0.4, z);
        }
        return Curves.ramp(0.6, 0.9, open) * Curves.ramp(0, 4, sum);
    }
}
