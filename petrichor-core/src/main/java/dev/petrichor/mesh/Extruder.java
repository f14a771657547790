package dev.petrichor.mesh;

import dev.petrichor.internal.Require;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sweeps a {@link CrossSection} along a path, into arrays that it fills again each time with no allocation. The ends
 * are open; a scale of 0 closes one. It belongs to one thread.
 */
public final class Extruder {
    private static final int MOST_VERTICES = 1 << 24;

    /** How the section is turned about the path. */
    public enum Hold {
        /** Square to the path: upright at its start, and from there turning as little as the path allows. */
        UNTWISTED,
        /** With its y straight up however the path climbs, as bunting and fences are. */
        UPRIGHT
    }

    private final CrossSection section;
    private final PathFrame frame;
    private final int capacity;
    private final float[] positions;
    private final float[] normals;
    private final float[] tangents;
    private final float[] texCoords;

    /** Makes room for paths of up to a number of points: at least 2, and few enough for 16 million vertices. */
    public Extruder(CrossSection section, Hold hold, int capacity) {
        Objects.requireNonNull(hold, "hold");
        int most = MOST_VERTICES / section.vertexCount();
        this.capacity = (int) Require.within("the number of points", capacity, 2, most);
        this.section = section;
        frame = new PathFrame(hold == Hold.UPRIGHT);
        int vertices = capacity * section.vertexCount();
        positions = new float[3 * vertices];
        normals = new float[3 * vertices];
        tangents = new float[4 * vertices];
        texCoords = new float[2 * vertices];
    }

    /**
     * Sweeps the section along a path. Room that a short path leaves is filled with triangles of no area at its end.
     *
     * @param path x, y and z of each point; points may repeat
     * @param scales the section's size at each point, or null for 1 throughout
     * @param points how many of them to use, from 1 to the capacity
     * @throws IllegalArgumentException if an array is too short or holds a number that is not finite; the last mesh
     *     then stands
     */
    public void sweep(float[] path, float @Nullable [] scales, int points) {
        Require.within("the number of points", points, 1, capacity);
        requireFinite("the path", path, 3 * points);
        if (scales != null) {
            requireFinite("the scales", scales, points);
        }
        double distance = 0;
        for (int ring = 0; ring < capacity; ring++) {
            int point = Math.min(ring, points - 1);
            if (point == ring) {
                frame.moveTo(path, point, points);
                distance += point == 0 ? 0 : stepTo(path, point);
            }
            writeRing(ring, path, 3 * point, scales == null ? 1 : scales[point], (float) distance);
        }
    }

    /** Returns x, y and z of each vertex, point by point. Each sweep fills this same array again. */
    public float[] positions() {
        return positions;
    }

    /** Returns three floats for each vertex: its unit normal. Each sweep fills this same array again. */
    public float[] normals() {
        return normals;
    }

    /**
     * Returns four floats for each vertex: its tangent along the path, and -1 for its handedness. The array is live
     * too.
     */
    public float[] tangents() {
        return tangents;
    }

    /**
     * Returns two floats for each vertex, in a live array: its distance along the path, and its share of the way round.
     */
    public float[] texCoords() {
        return texCoords;
    }

    /**
     * Returns a new array of three vertex numbers for each triangle, anticlockwise from outside. They suit every path.
     */
    public int[] indices() {
        int stride = section.vertexCount();
        int[] indices = new int[6 * (capacity - 1) * section.edges()];
        int at = 0;
        for (int ring = 0; ring + 1 < capacity; ring++) {
            for (int edge = 0; edge < section.edges(); edge++) {
                int near = ring * stride + edge * section.edgeStride;
                int far = near + stride;
                System.arraycopy(new int[] {near, near + 1, far + 1, near, far + 1, far}, 0, indices, at, 6);
                at += 6;
            }
        }
        return indices;
    }

    private void writeRing(int ring, float[] path, int point, float scale, float distance) {
        PathFrame.Axis side = frame.side;
        PathFrame.Axis up = frame.up;
        PathFrame.Axis mitre = frame.mitre;
        double mitreSide = frame.widening * side.dot(mitre);
        double mitreUp = frame.widening * up.dot(mitre);
        float[] corners = section.corners;
        int vertex = ring * section.vertexCount();
        for (int corner = 0; corner < corners.length; corner += CrossSection.FLOATS) {
            double x = scale * corners[corner];
            double y = scale * corners[corner + 1];
            double wider = x * mitreSide + y * mitreUp;
            positions[3 * vertex] = (float) (path[point] + x * side.x + y * up.x + wider * mitre.x);
            positions[3 * vertex + 1] = (float) (path[point + 1] + x * side.y + y * up.y + wider * mitre.y);
            positions[3 * vertex + 2] = (float) (path[point + 2] + x * side.z + y * up.z + wider * mitre.z);
            normals[3 * vertex] = (float) (corners[corner + 2] * side.x + corners[corner + 3] * up.x);
            normals[3 * vertex + 1] = (float) (corners[corner + 2] * side.y + corners[corner + 3] * up.y);
            normals[3 * vertex + 2] = (float) (corners[corner + 2] * side.z + corners[corner + 3] * up.z);
            tangents[4 * vertex] = (float) frame.ahead.x;
            tangents[4 * vertex + 1] = (float) frame.ahead.y;
            tangents[4 * vertex + 2] = (float) frame.ahead.z;
            tangents[4 * vertex + 3] = -1;
            texCoords[2 * vertex] = distance;
            texCoords[2 * vertex + 1] = corners[corner + 4];
            vertex++;
        }
    }

    private static double stepTo(float[] path, int point) {
        double x = path[3 * point] - path[3 * point - 3];
        double y = path[3 * point + 1] - path[3 * point - 2];
        double z = path[3 * point + 2] - path[3 * point - 1];
        return Math.sqrt(x * x + y * y + z * z);
    }

    private static void requireFinite(String name, float[] values, int needed) {
        if (values.length < needed) {
            throw new IllegalArgumentException(name + " must hold " + needed + " numbers, not " + values.length);
        }
        for (int i = 0; i < needed; i++) {
            if (!Float.isFinite(values[i])) {
                throw new IllegalArgumentException("number " + i + " of " + name + " is " + values[i]);
            }
        }
    }
}
