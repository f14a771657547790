package dev.petrichor.render.internal.drift;

import dev.petrichor.render.internal.drift.Face.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Joins a plot's upright triangles into straight stretches of wall. */
final class WallRuns {
    // The joints of a kerb do not end it.
    private static final double WIDEST_JOINT = 0.08;
    private static final double SHORTEST_FACE = 0.1;

    /** A stretch from one end to the other, which are at its least height. */
    record Run(Point from, Point to, double top) {}

    private record Line(long bearing, long offset, long storey) {}

    private WallRuns() {}

    static List<Run> of(List<Face> walls) {
        Map<Line, List<Run>> lines = new LinkedHashMap<>();
        for (Face wall : walls) {
            Run run = runOf(wall);
            double length = run.from.apart(run.to);
            if (length > SHORTEST_FACE) {
                double alongX = (run.to.x() - run.from.x()) / length;
                double alongZ = (run.to.z() - run.from.z()) / length;
                double offset = run.from.x() * alongZ - run.from.z() * alongX;
                // The odd fractions keep round numbers away from where the rounding tips.
                Line line = new Line(
                        Math.round(40 * Math.atan2(alongZ, alongX)),
                        Math.round(offset / 0.06 + 0.21),
                        Math.round(run.from.y() / 1.5 + 0.21));
                lines.computeIfAbsent(line, unknown -> new ArrayList<>()).add(run);
            }
        }
        List<Run> joined = new ArrayList<>();
        lines.values().forEach(runs -> join(runs, joined));
        return joined;
    }

    /** Returns the longest edge as seen from above, pointing the way that {@link #order} grows. */
    private static Run runOf(Face wall) {
        int longest = wall.longestEdge();
        double bottom = Math.min(wall.a().y(), Math.min(wall.b().y(), wall.c().y()));
        double top = Math.max(wall.a().y(), Math.max(wall.b().y(), wall.c().y()));
        Point from = at(wall.corner(longest), bottom);
        Point to = at(wall.corner(longest + 1), bottom);
        return order(from) < order(to) ? new Run(from, to, top) : new Run(to, from, top);
    }

    /** It grows along an odd bearing, to which few walls stand square. */
    private static double order(Point point) {
        return point.x() + 0.137 * point.z();
    }

    private static Point at(Point place, double y) {
        return new Point(place.x(), y, place.z());
    }

    private static void join(List<Run> runs, List<Run> out) {
        runs.sort(Comparator.comparingDouble(run -> order(run.from)));
        Run open = runs.get(0);
        for (Run run : runs) {
            if (order(run.from) > order(open.to) && run.from.apart(open.to) > WIDEST_JOINT) {
                out.add(open);
                open = run;
            } else {
                double bottom = Math.min(open.from.y(), run.from.y());
                Point end = order(run.to) > order(open.to) ? run.to : open.to;
                open = new Run(at(open.from, bottom), at(end, bottom), Math.max(open.top, run.top));
            }
        }
        out.add(open);
    }
}
