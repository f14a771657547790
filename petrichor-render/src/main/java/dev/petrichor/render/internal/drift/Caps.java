package dev.petrichor.render.internal.drift;

import dev.petrichor.render.internal.drift.CapShape.Sample;
import dev.petrichor.render.internal.drift.Face.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the triangles near ledges finely enough to follow their cap. A triangle is halved until the distance to the ledge
 * is about linear over it, and then sliced along the ledge, so a long straight eave costs few. Each cut goes by its edge
 * alone, so neighbours agree and leave no crack.
 */
final class Caps {
    // The contours that the shoulder is sliced at, in shares of its width. The first cuts off the ground under an eave.
    private static final double[] FINE_CONTOURS = {-0.01, 0.1, 0.42, 1};
    private static final double[] COARSE_CONTOURS = {-0.01, 0.3};
    private static final double LEAST_LIFT = 1e-4;
    // Fine and coarse plots begin from the same parts.
    private static final double PART_METRES = 1.8;
    private static final int ROUNDS = 4;

    private final Plot plot;
    private final CapShape shape;
    private final DriftMeshes meshes;
    private final double[] contours;
    private final double longest;
    private final double shortest;
    private final double tolerance;

    Caps(Plot plot, CapShape shape, DriftMeshes meshes) {
        this.plot = plot;
        this.shape = shape;
        this.meshes = meshes;
        contours = plot.coarse ? COARSE_CONTOURS : FINE_CONTOURS;
        longest = plot.coarse ? PART_METRES : 0.9;
        shortest = plot.coarse ? 0.5 : 0.12;
        tolerance = plot.coarse ? 0.035 : 0.012;
    }

    void cover(Face face) {
        halve(face, face.a(), face.b(), face.c());
    }

    void cover(Ledges.Bridge bridge) {
        halve(bridge.face(), bridge.a(), bridge.b(), bridge.c());
    }

    private void halve(Face face, Point a, Point b, Point c) {
        Face part = new Face(face.source(), face.first(), a, b, c);
        boolean outside = Math.min(part.maxX(), part.maxZ()) < 0 || Math.max(part.minX(), part.minZ()) >= Plot.SIDE;
        if (outside || !shape.mayCover(part)) {
            return;
        }
        int cut = part.longestEdge();
        if (part.corner(cut).apart(part.corner(cut + 1)) > PART_METRES) {
            Point middle = part.corner(cut).toward(part.corner(cut + 1), 0.5);
            halve(face, part.corner(cut), middle, part.corner(cut + 2));
            halve(face, middle, part.corner(cut + 1), part.corner(cut + 2));
        } else if (Plot.holds(centreOf(a, b, c), 0) && !shape.isCrumbly(a)) {
            // Every plot cuts a triangle alike, and keeps the parts whose middle it holds.
            refine(face, a, b, c, ROUNDS);
        }
    }

    private static Point centreOf(Point a, Point b, Point c) {
        return a.toward(b, 0.5).toward(c, 1 / 3.0);
    }

    /** Cuts all the edges that are too coarse at once, so that an edge is cut as often from either side. */
    private void refine(Face face, Point a, Point b, Point c, int roundsLeft) {
        Point[] corners = {a, b, c, a, b};
        @Nullable Point[] middles = new Point[3];
        int first = -1;
        for (int edge = 0; edge < 3 && roundsLeft > 0; edge++) {
            middles[edge] =
                    isTooCoarse(corners[edge], corners[edge + 1]) ? corners[edge].toward(corners[edge + 1], 0.5) : null;
            first = middles[edge] != null ? edge : first;
        }
        Point middle = first < 0 ? null : middles[first];
        if (middle == null) {
            slice(face, List.of(shape.at(a), shape.at(b), shape.at(c)));
            return;
        }
        Point apex = corners[first + 2];
        Point after = middles[(first + 1) % 3];
        Point before = middles[(first + 2) % 3];
        if (after != null) {
            refine(face, middle, corners[first + 1], after, roundsLeft - 1);
        }
        if (before != null) {
            refine(face, corners[first], middle, before, roundsLeft - 1);
        }
        if (after != null && before != null) {
            refine(face, middle, after, before, roundsLeft - 1);
            refine(face, before, after, apex, roundsLeft - 1);
        } else {
            refine(face, middle, after != null ? after : corners[first + 1], apex, roundsLeft - 1);
            refine(face, middle, apex, before != null ? before : corners[first], roundsLeft - 1);
        }
    }

    private boolean isTooCoarse(Point from, Point to) {
        double length = from.apart(to);
        if (length < shortest || length > longest) {
            return length > longest;
        }
        Sample start = shape.at(from);
        Sample middle = shape.at(from.toward(to, 0.5));
        Sample end = shape.at(to);
        if (Math.max(middle.open(), Math.max(start.open(), end.open())) == 0) {
            return false;
        }
        boolean onShoulder = Math.min(middle.inward(), Math.min(start.inward(), end.inward())) < middle.shoulder()
                && Math.max(middle.inward(), Math.max(start.inward(), end.inward())) > -0.01;
        double bend = Math.abs(middle.inward() - 0.5 * (start.inward() + end.inward()));
        return (onShoulder && bend > Math.max(tolerance, 0.3 * Math.abs(middle.inward())))
                || (length > 2 * shortest && Math.abs(start.open() - end.open()) > 0.6);
    }

    private void slice(Face face, List<Sample> triangle) {
        List<Sample> rest = triangle;
        for (double contour : contours) {
            List<Sample> outer = new ArrayList<>();
            List<Sample> inner = new ArrayList<>();
            for (int i = 0; i < rest.size(); i++) {
                Sample from = rest.get(i);
                Sample to = rest.get((i + 1) % rest.size());
                double start = from.inward() - contour * from.shoulder();
                double end = to.inward() - contour * to.shoulder();
                (start < 0 ? outer : inner).add(from);
                if ((start < 0) != (end < 0)) {
                    Sample crossing = shape.at(from.base().toward(to.base(), start / (start - end)));
                    outer.add(crossing);
                    inner.add(crossing);
                }
            }
            addFan(face, outer);
            rest = inner;
        }
        addFan(face, rest);
    }

    /** The corners of an underside may look open, since a ray grazes its edge. */
    private boolean isOpen(Point point) {
        return plot.openOverhead(point.x(), point.y(), point.z()) > 0;
    }

    private void addFan(Face face, List<Sample> polygon) {
        for (int i = 2; i < polygon.size(); i++) {
            Sample a = polygon.get(0);
            Sample b = polygon.get(i - 1);
            Sample c = polygon.get(i);
            // A wire is white enough as it is.
            boolean thin = Math.max(a.inward(), Math.max(b.inward(), c.inward())) < 0.06 * a.shoulder();
            if (!thin
                    && Math.max(a.lift(), Math.max(b.lift(), c.lift())) > LEAST_LIFT
                    && isOpen(centreOf(a.base(), b.base(), c.base()))) {
                meshes.add(face, a.vertex(), b.vertex(), c.vertex());
            }
        }
    }
}
