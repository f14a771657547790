package dev.petrichor.render.internal.drift;

import dev.petrichor.internal.Affine;
import dev.petrichor.render.internal.drift.Face.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The triangles in and around a plot, sorted into those that snow lies on and those that it banks against. */
final class Faces {
    // 58 degrees, beyond which the picture's snow is patchy.
    private static final double LEAST_UP_OF_A_TOP = 0.53;
    private static final double MOST_UP_OF_A_WALL = 0.3;

    /** These include undersides, since a winding cannot be trusted. No snow reaches those. */
    final List<Face> tops;

    final List<Face> walls = new ArrayList<>();

    private final List<Face> upward = new ArrayList<>();
    private final Bins<Face> grounds = new Bins<>();

    Faces(Plot plot, List<? extends DriftSource<?>> sources) {
        for (int number = 0; number < sources.size(); number++) {
            DriftSource<?> source = sources.get(number);
            double[] toPlot = toPlot(plot, source);
            float[] positions = source.mesh().source().positions();
            int[] indices = source.mesh().indices();
            for (int first = 0; first < indices.length; first += 3) {
                if (reachesIn(toPlot, 0, positions, indices, first)
                        && reachesIn(toPlot, 2, positions, indices, first)) {
                    Point a = pointOf(toPlot, positions, indices[first]);
                    Point b = pointOf(toPlot, positions, indices[first + 1]);
                    Point c = pointOf(toPlot, positions, indices[first + 2]);
                    add(new Face(number, first, a, b, c), source);
                }
            }
        }
        tops = Leaves.removedFrom(upward);
    }

    /** Returns the matrix from a source's own space to a plot's metres. */
    static double[] toPlot(Plot plot, DriftSource<?> source) {
        double scale = 1 / plot.unitsPerMetre;
        double[] fromWorld = {scale, 0, 0, -plot.x, 0, scale, 0, 0, 0, 0, scale, -plot.z};
        return Affine.multiply(fromWorld, source.mesh().transform(), new double[Affine.LENGTH]);
    }

    private static boolean reachesIn(double[] toPlot, int axis, float[] positions, int[] indices, int first) {
        double a = along(toPlot, axis, positions, indices[first]);
        double b = along(toPlot, axis, positions, indices[first + 1]);
        double c = along(toPlot, axis, positions, indices[first + 2]);
        return Math.max(a, Math.max(b, c)) > -Plot.MARGIN && Math.min(a, Math.min(b, c)) < Plot.SIDE + Plot.MARGIN;
    }

    private static double along(double[] toPlot, int axis, float[] positions, int vertex) {
        return Affine.point(toPlot, axis, positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    private static Point pointOf(double[] toPlot, float[] positions, int vertex) {
        return new Point(
                along(toPlot, 0, positions, vertex),
                along(toPlot, 1, positions, vertex),
                along(toPlot, 2, positions, vertex));
    }

    private void add(Face face, DriftSource<?> source) {
        double up = face.up();
        if (up < MOST_UP_OF_A_WALL && !source.terrain()) {
            walls.add(face);
        } else if (up > LEAST_UP_OF_A_TOP && source.holdsSnow()) {
            grounds.add(face, face.minX(), face.minZ(), face.maxX(), face.maxZ());
            if (!source.terrain()) {
                upward.add(face);
            }
        }
    }

    /** Returns the triangle that a point lies on, or null if that holds no snow. */
    @Nullable
    Face groundAt(Point point) {
        Face nearest = null;
        // A terrain may be drawn a little off the heights that shelter.
        double least = 4 * Plot.SLACK;
        for (Face face : grounds.at(point.x(), point.z())) {
            if (face.weight(0, point) >= 0 && face.weight(1, point) >= 0 && face.weight(2, point) >= 0) {
                double off = Math.abs(face.heightAt(point.x(), point.z()) - point.y());
                nearest = off < least ? face : nearest;
                least = Math.min(least, off);
            }
        }
        return nearest;
    }
}
