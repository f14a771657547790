package dev.petrichor.render.internal.drift;

import dev.petrichor.internal.Affine;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.internal.drift.Face.Point;
import java.util.List;
import java.util.Objects;

/** Snow on one source, in that source's own space. Each vertex takes its other attributes from a triangle of the source. */
public final class DriftMesh {
    /** One attribute of the source's vertices. */
    public interface Attribute {
        float get(int vertex, int component);
    }

    public final float[] positions;
    public final int[] indices;

    private final TriangleMesh source;
    private final double[] toPlot;
    private final double[] toOwn;
    // For each vertex: three of the source's, their weights, and the tilt.
    private final int[] corners;
    private final float[] weights;
    private final float[] tilts;

    /** Each vertex has the face that it takes its attributes from. */
    DriftMesh(TriangleMesh source, double[] toPlot, List<DriftVertex> vertices, List<Face> faces, int[] indices) {
        this.source = source;
        this.toPlot = toPlot;
        this.indices = indices;
        // A quad that is scaled to no thickness still has a top, but nothing can be lifted off it.
        toOwn = Objects.requireNonNullElse(Affine.invert(toPlot, new double[Affine.LENGTH]), new double[Affine.LENGTH]);
        positions = new float[3 * vertices.size()];
        corners = new int[positions.length];
        weights = new float[positions.length];
        tilts = new float[2 * vertices.size()];
        int[] ofSource = source.indices();
        for (int i = 0; i < vertices.size(); i++) {
            Face face = faces.get(i);
            DriftVertex vertex = vertices.get(i);
            Point point = vertex.point();
            double sum = 0;
            for (int n = 0; n < 3; n++) {
                positions[3 * i + n] = (float) Affine.point(toOwn, n, point.x(), point.y(), point.z());
                corners[3 * i + n] = ofSource[face.first() + n];
                // What hangs out over its triangle takes the attributes of that one's border.
                weights[3 * i + n] = (float) Math.max(0, face.weight(n, point));
                sum += weights[3 * i + n];
            }
            for (int n = 0; n < 3; n++) {
                weights[3 * i + n] /= (float) sum;
            }
            tilts[2 * i] = (float) vertex.tiltX();
            tilts[2 * i + 1] = (float) vertex.tiltZ();
        }
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    /** Returns whether the source's vertices are still those that this was cut from. */
    public boolean fits(Attribute sourcePositions, int sourceVertices) {
        float[] copied = source.source().positions();
        for (int i = 0; i < corners.length; i++) {
            int corner = corners[i];
            if (corner >= sourceVertices || sourcePositions.get(corner, i % 3) != copied[3 * corner + i % 3]) {
                return false;
            }
        }
        return true;
    }

    /** Returns an attribute for each vertex. */
    public float[] interpolate(Attribute attribute, int components) {
        float[] values = new float[vertexCount() * components];
        for (int i = 0; i < corners.length; i++) {
            for (int component = 0; component < components; component++) {
                values[i / 3 * components + component] += weights[i] * attribute.get(corners[i], component);
            }
        }
        return values;
    }

    /** Returns the source's vertex that a vertex is most like, for attributes that cannot be mixed. */
    public int nearest(int vertex) {
        int best = 3 * vertex;
        for (int i = best + 1; i < 3 * vertex + 3; i++) {
            best = weights[i] > weights[best] ? i : best;
        }
        return corners[best];
    }

    /** Returns for each vertex the upward normal of the source's triangle, of any length, for a source that has no normals. */
    float[] faceNormals() {
        float[] points = source.source().positions();
        float[] normals = new float[positions.length];
        for (int i = 0; i < normals.length; i += 3) {
            for (int axis = 0; axis < 3; axis++) {
                int u = (axis + 1) % 3;
                int v = (axis + 2) % 3;
                normals[i + axis] =
                        edge(points, i, 1, u) * edge(points, i, 2, v) - edge(points, i, 1, v) * edge(points, i, 2, u);
            }
            float up = Math.signum(normals[i + 1]);
            for (int axis = 0; axis < 3; axis++) {
                normals[i + axis] *= up;
            }
        }
        return normals;
    }

    private float edge(float[] points, int first, int to, int axis) {
        return points[3 * corners[first + to] + axis] - points[3 * corners[first] + axis];
    }

    /** Turns normals that were {@linkplain #interpolate interpolated} into the snow's. Zero ones stand for level ground. */
    public float[] tilt(float[] normals) {
        double[] world = new double[3];
        double[] own = new double[3];
        for (int i = 0; i < vertexCount(); i++) {
            for (int axis = 0; axis < 3; axis++) {
                world[axis] = transposed(toOwn, axis, normals[3 * i], normals[3 * i + 1], normals[3 * i + 2]);
            }
            // The sign stays, since a two-sided material may count on it.
            double up = world[1] == 0 ? 1 : world[1];
            double length = 0;
            for (int axis = 0; axis < 3; axis++) {
                own[axis] =
                        transposed(toPlot, axis, world[0] + up * tilts[2 * i], up, world[2] + up * tilts[2 * i + 1]);
                length += own[axis] * own[axis];
            }
            for (int axis = 0; axis < 3; axis++) {
                normals[3 * i + axis] = (float) (own[axis] / Math.sqrt(length));
            }
        }
        return normals;
    }

    private static double transposed(double[] matrix, int column, double x, double y, double z) {
        return matrix[column] * x + matrix[4 + column] * y + matrix[8 + column] * z;
    }
}
