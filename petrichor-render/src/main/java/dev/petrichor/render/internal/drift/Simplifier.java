package dev.petrichor.render.internal.drift;

import dev.petrichor.render.internal.drift.Face.Point;
import java.util.Arrays;
import java.util.List;

/**
 * Drops the triangles that add nothing to the snow's shape, which on a detailed model is most of them. It moves vertices
 * onto their neighbours while the quadric error (Garland and Heckbert 1997) stays small and the shading much the same.
 */
final class Simplifier {
    private static final int TERMS = 10;
    private static final int MOST_PASSES = 8;
    // The cosines by which a vertex's normal and a triangle's may turn.
    private static final double LIKE_SHADED = 0.88;
    private static final double LIKE_TURNED = 0.5;
    // Of a plane's distance, since a vertex adds up those of about six.
    private static final double WEIGHT = 0.5;

    private final List<DriftVertex> vertices;
    private final int[] indices;
    private final double[] quadrics;
    private final double allowed;
    // For each vertex, the first corner that uses it; and for each corner, the next. -1 ends a list.
    private final int[] firstCorner;
    private final int[] nextCorner;
    private final double[] normal = new double[3];
    private final double[] turned = new double[3];
    private int count;

    private Simplifier(List<DriftVertex> vertices, int[] indices, double metres) {
        this.vertices = vertices;
        this.indices = indices.clone();
        count = indices.length;
        allowed = metres * metres;
        quadrics = new double[TERMS * vertices.size()];
        firstCorner = new int[vertices.size()];
        nextCorner = new int[count];
    }

    /** Returns the indices of fewer triangles, which stray by about so many metres at the most. */
    static int[] simplify(List<DriftVertex> vertices, int[] indices, double metres) {
        Simplifier mesh = new Simplifier(vertices, indices, metres);
        mesh.link();
        mesh.measure();
        for (int pass = 0; pass < MOST_PASSES && mesh.collapseSome(); pass++) {
            mesh.link();
        }
        return Arrays.copyOf(mesh.indices, mesh.count);
    }

    private static int after(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    private Point point(int vertex) {
        return vertices.get(vertex).point();
    }

    /** Removes the triangles that have collapsed, and lists the corners of each vertex. */
    private void link() {
        Arrays.fill(firstCorner, -1);
        int kept = 0;
        for (int i = 0; i < count; i += 3) {
            if (indices[i] != indices[i + 1] && indices[i + 1] != indices[i + 2] && indices[i] != indices[i + 2]) {
                for (int corner = i; corner < i + 3; corner++, kept++) {
                    indices[kept] = indices[corner];
                    nextCorner[kept] = firstCorner[indices[kept]];
                    firstCorner[indices[kept]] = kept;
                }
            }
        }
        count = kept;
    }

    private void measure() {
        for (int corner = 0; corner < count; corner++) {
            Point from = point(indices[corner]);
            Point to = point(indices[after(corner)]);
            normalOf(from, to, point(indices[after(after(corner))]), normal);
            addPlane(indices[corner], normal, WEIGHT);
            if (isBorder(corner)) {
                // A plane that stands on the border holds it in its place.
                normalOf(from, to, new Point(from.x() + normal[0], from.y() + normal[1], from.z() + normal[2]), turned);
                addPlane(indices[corner], turned, 4 * WEIGHT);
                addPlane(indices[after(corner)], turned, 4 * WEIGHT);
            }
        }
    }

    /** Returns whether no other triangle has the edge that begins at a corner. */
    private boolean isBorder(int corner) {
        for (int other = firstCorner[indices[after(corner)]]; other >= 0; other = nextCorner[other]) {
            if (indices[after(other)] == indices[corner]) {
                return false;
            }
        }
        return true;
    }

    private static void normalOf(Point a, Point b, Point c, double[] out) {
        out[0] = (b.y() - a.y()) * (c.z() - a.z()) - (b.z() - a.z()) * (c.y() - a.y());
        out[1] = Face.area(a, b, c);
        out[2] = (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
        double length = Math.sqrt(dot(out, out)) + 1e-12;
        for (int axis = 0; axis < 3; axis++) {
            out[axis] /= length;
        }
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    private void addPlane(int vertex, double[] unit, double weight) {
        Point on = point(vertex);
        double[] plane = {unit[0], unit[1], unit[2], -unit[0] * on.x() - unit[1] * on.y() - unit[2] * on.z()};
        for (int row = 0, term = TERMS * vertex; row < 4; row++) {
            for (int column = row; column < 4; column++, term++) {
                quadrics[term] += (row == column ? 1 : 2) * weight * weight * plane[row] * plane[column];
            }
        }
    }

    private double errorOf(int vertex, Point moved) {
        double[] place = {moved.x(), moved.y(), moved.z(), 1};
        double sum = 0;
        for (int row = 0, term = TERMS * vertex; row < 4; row++) {
            for (int column = row; column < 4; column++, term++) {
                sum += quadrics[term] * place[row] * place[column];
            }
        }
        return sum;
    }

    /** Moves vertices that share no triangle, so that each decision holds. Returns whether it moved any. */
    private boolean collapseSome() {
        boolean[] touched = new boolean[vertices.size()];
        boolean any = false;
        for (int vertex = 0; vertex < touched.length; vertex++) {
            int target = touched[vertex] ? -1 : bestNeighbour(vertex);
            if (target >= 0) {
                any = true;
                for (int corner = firstCorner[vertex]; corner >= 0; corner = nextCorner[corner]) {
                    touched[indices[after(corner)]] = true;
                    touched[indices[after(after(corner))]] = true;
                    indices[corner] = target;
                }
                for (int term = 0; term < TERMS; term++) {
                    quadrics[TERMS * target + term] += quadrics[TERMS * vertex + term];
                }
            }
        }
        return any;
    }

    private int bestNeighbour(int vertex) {
        // A border keeps to its line, or it would come off its surface and show a crack.
        boolean onBorder = false;
        for (int corner = firstCorner[vertex]; corner >= 0; corner = nextCorner[corner]) {
            onBorder |= isBorder(corner);
        }
        int best = -1;
        double least = allowed;
        for (int corner = firstCorner[vertex]; corner >= 0; corner = nextCorner[corner]) {
            for (int other = after(corner); other != corner; other = after(other)) {
                int neighbour = indices[other];
                double error = errorOf(vertex, point(neighbour));
                if (error < least
                        && (!onBorder || isBorder(other == after(corner) ? corner : other))
                        && isShadedAlike(vertex, neighbour)
                        && !folds(vertex, neighbour)) {
                    best = neighbour;
                    least = error;
                }
            }
        }
        return best;
    }

    private boolean isShadedAlike(int first, int second) {
        double[] a = {vertices.get(first).tiltX(), 1, vertices.get(first).tiltZ()};
        double[] b = {vertices.get(second).tiltX(), 1, vertices.get(second).tiltZ()};
        return dot(a, b) > LIKE_SHADED * Math.sqrt(dot(a, a) * dot(b, b));
    }

    private boolean folds(int vertex, int target) {
        for (int corner = firstCorner[vertex]; corner >= 0; corner = nextCorner[corner]) {
            int second = indices[after(corner)];
            int third = indices[after(after(corner))];
            if (second != target && third != target) {
                normalOf(point(vertex), point(second), point(third), normal);
                normalOf(point(target), point(second), point(third), turned);
                if (dot(normal, turned) < LIKE_TURNED * dot(normal, normal)) {
                    return true;
                }
            }
        }
        return false;
    }
}
