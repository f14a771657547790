package dev.petrichor.render.internal.drift;

import dev.petrichor.internal.Curves;
import dev.petrichor.render.internal.drift.Face.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the lines along which the snow of a plot ends: where the level falls away, and on the ground under an eave. */
final class Ledges {
    /** A cap has sunk back into its surface this many metres from the nearest ledge. */
    static final double REACH = 1.3;

    private static final double LONGEST_PIECE = 0.5;
    // A narrower gap, as between planks, is bridged by the snow.
    private static final double WIDEST_GAP = 0.07;
    // A lower step is buried by the bank before it.
    private static final double LEAST_DROP = 0.1;
    private static final double FULL_DROP = 0.4;
    private static final double HIGHEST_EAVE = 6;
    private static final double LEAST_OVERHANG = 0.35;
    private static final double SHARE_UNDER_EAVE = 0.55;

    /**
     * A piece of an edge.
     *
     * @param inwardX with {@code inwardZ}, the level unit vector from it onto its surface
     * @param slopeX with {@code slopeZ}, how that surface climbs
     * @param share of a full cap, which is less over a low step
     * @param underEave whether its surface goes on behind it, bare
     */
    record Ledge(
            Point from,
            Point to,
            double inwardX,
            double inwardZ,
            double slopeX,
            double slopeZ,
            double share,
            boolean underEave) {}

    /** A triangle that carries a cap from a face over a joint or a low step, wound as that face is. */
    record Bridge(Face face, Point a, Point b, Point c) {}

    private record Ends(long first, long second) {}

    /** An edge of a face, and whether another face lies on its other side. */
    private static final class Edge {
        final Face face;
        final Point from;
        final Point to;
        final boolean left;
        boolean shared;

        Edge(Face face, Point from, Point to, boolean left) {
            this.face = face;
            this.from = from;
            this.to = to;
            this.left = left;
        }
    }

    /** Each ledge is in every bin within its reach. */
    final Bins<Ledge> found = new Bins<>();

    final List<Bridge> bridges = new ArrayList<>();

    private final Plot plot;
    private final Faces faces;

    Ledges(Plot plot, Faces faces) {
        this.plot = plot;
        this.faces = faces;
        Map<Ends, Edge> edges = new LinkedHashMap<>();
        for (Face face : faces.tops) {
            for (int corner = 0; corner < 3; corner++) {
                boolean forward =
                        face.corner(corner).key() < face.corner(corner + 1).key();
                Point from = face.corner(forward ? corner : corner + 1);
                Point to = face.corner(forward ? corner + 1 : corner);
                boolean left = (face.area() > 0) == forward;
                Edge edge =
                        edges.computeIfAbsent(new Ends(from.key(), to.key()), ends -> new Edge(face, from, to, left));
                edge.shared |= edge.left != left;
            }
        }
        edges.values().stream().filter(edge -> !edge.shared).forEach(this::follow);
    }

    private void follow(Edge edge) {
        double length = edge.from.apart(edge.to);
        double turn = (edge.left ? 1 : -1) / length;
        double inwardX = turn * (edge.to.z() - edge.from.z());
        double inwardZ = turn * (edge.from.x() - edge.to.x());
        int pieces = (int) Math.ceil(length / LONGEST_PIECE);
        double[] within = Plot.clip(edge.from, edge.to);
        for (int piece = (int) (within[0] * pieces); piece < within[1] * pieces; piece++) {
            Point middle = edge.from.toward(edge.to, (piece + 0.5) / pieces);
            double drop = Plot.holds(middle, Plot.MARGIN) ? dropAt(edge.face, middle, inwardX, inwardZ) : Double.NaN;
            if (Double.isNaN(drop)) {
                continue;
            }
            Point from = edge.from.toward(edge.to, piece / (double) pieces);
            Point to = edge.from.toward(edge.to, (piece + 1.0) / pieces);
            if (drop > LEAST_DROP) {
                double share = 0.3 + 0.7 * Curves.ramp(LEAST_DROP, FULL_DROP, drop);
                add(new Ledge(from, to, inwardX, inwardZ, edge.face.slopeX(), edge.face.slopeZ(), share, false));
                addUnderEave(from, to, -inwardX, -inwardZ);
            } else if (drop > 0.005 || hasGapBeside(middle, inwardX, inwardZ)) {
                addBridge(edge.face, from, to, -WIDEST_GAP * inwardX, Math.max(0, drop), -WIDEST_GAP * inwardZ);
            }
        }
    }

    private boolean hasGapBeside(Point edge, double inwardX, double inwardZ) {
        double x = edge.x() - 0.003 * inwardX;
        return Double.isInfinite(
                plot.groundUnder(x, edge.y() + Plot.SLACK, edge.z() - 0.003 * inwardZ, 2 * Plot.SLACK));
    }

    private void addBridge(Face face, Point from, Point to, double acrossX, double drop, double acrossZ) {
        double fall = drop - Math.min(0, face.slopeX() * acrossX + face.slopeZ() * acrossZ);
        Point beyondFrom = new Point(from.x() + acrossX, from.y() - fall, from.z() + acrossZ);
        Point beyondTo = new Point(to.x() + acrossX, to.y() - fall, to.z() + acrossZ);
        boolean alike = (Face.area(from, to, beyondTo) > 0) == (face.area() > 0);
        bridges.add(new Bridge(face, from, alike ? to : beyondTo, alike ? beyondTo : to));
        bridges.add(new Bridge(face, from, alike ? beyondTo : beyondFrom, alike ? beyondFrom : beyondTo));
    }

    /** Adds the line on the ground at which its snow ends, if a ledge hangs over and no snow is blown in under it. */
    private void addUnderEave(Point from, Point to, double outX, double outZ) {
        Point middle = from.toward(to, 0.5);
        double x = middle.x() + WIDEST_GAP * outX;
        double z = middle.z() + WIDEST_GAP * outZ;
        double y = plot.groundUnder(x, middle.y(), z, HIGHEST_EAVE);
        Face ground = y < middle.y() - FULL_DROP && Double.isFinite(y) ? faces.groundAt(new Point(x, y, z)) : null;
        if (ground != null
                && !Double.isFinite(plot.distance(x, y + 0.2, z, -outX, 0, -outZ, LEAST_OVERHANG))
                && plot.reached(x - LEAST_OVERHANG * outX, y + 0.1, z - LEAST_OVERHANG * outZ) < 0.5) {
            add(new Ledge(
                    ground.onPlane(from),
                    ground.onPlane(to),
                    outX,
                    outZ,
                    ground.slopeX(),
                    ground.slopeZ(),
                    SHARE_UNDER_EAVE,
                    true));
        }
    }

    private void add(Ledge ledge) {
        found.add(
                ledge,
                Math.min(ledge.from.x(), ledge.to.x()) - REACH,
                Math.min(ledge.from.z(), ledge.to.z()) - REACH,
                Math.max(ledge.from.x(), ledge.to.x()) + REACH,
                Math.max(ledge.from.z(), ledge.to.z()) + REACH);
    }

    /** Returns how far the level falls beside a point of an edge: NaN where no snow lies, or where a wall goes up. */
    private double dropAt(Face face, Point edge, double inwardX, double inwardZ) {
        double x = edge.x() + 0.01 * inwardX;
        double z = edge.z() + 0.01 * inwardZ;
        double y = face.heightAt(x, z);
        // What the shelter lacks is moving, or is not what it seems.
        if (plot.openOverhead(x, y, z) < 0.5
                || plot.groundUnder(x, y + Plot.SLACK, z, 2 * Plot.SLACK) < y - Plot.SLACK) {
            return Double.NaN;
        }
        double outX = edge.x() - WIDEST_GAP * inwardX;
        double outZ = edge.z() - WIDEST_GAP * inwardZ;
        double beside = face.heightAt(outX, outZ);
        double above = Math.max(y, beside) + 2 * Plot.SLACK;
        boolean walled = Double.isFinite(plot.distance(x, above, z, -inwardX, 0, -inwardZ, WIDEST_GAP + 0.02));
        return walled ? Double.NaN : Math.min(y, beside) - plot.groundUnder(outX, above, outZ, 2 * FULL_DROP);
    }
}
