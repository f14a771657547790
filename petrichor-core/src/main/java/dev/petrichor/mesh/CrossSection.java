package dev.petrichor.mesh;

import dev.petrichor.internal.Require;
import java.util.Arrays;

/**
 * An immutable outline for an {@link Extruder}. Its y points up and its x sideways, and the path runs through 0, 0.
 * Coordinates are in the path's units, within 1e9 of zero.
 */
public final class CrossSection {
    private static final int MOST_POINTS = 1024;
    private static final double LARGEST = 1e9;

    /** For each corner: x and y, the normal's x and y, and the share of the way round. */
    final float[] corners;

    /** The corners from one edge's start to the next one's: 1 where edges share them, and 2 where they are sharp. */
    final int edgeStride;

    static final int FLOATS = 5;

    private CrossSection(float[] corners, int edgeStride) {
        this.corners = corners;
        this.edgeStride = edgeStride;
    }

    /** Returns a smooth tube with a radius from 0 to 1e9, and 3 to 1,024 sides. */
    public static CrossSection circle(float radius, int sides) {
        Require.within("the radius", radius, 0, LARGEST);
        Require.within("the number of sides", sides, 3, MOST_POINTS);
        float[] corners = new float[(sides + 1) * FLOATS];
        for (int i = 0; i <= sides; i++) {
            float cos = (float) StrictMath.cos(2 * Math.PI * (i % sides) / sides);
            float sin = (float) StrictMath.sin(2 * Math.PI * (i % sides) / sides);
            put(corners, i, radius * cos, radius * sin, cos, sin, i / (float) sides);
        }
        return new CrossSection(corners, 1);
    }

    /** Returns a closed outline with sharp corners, from 3 to 1,024 pairs of x and y that run either way round. */
    public static CrossSection polygon(float... xy) {
        int points = count(xy, 3);
        double area = 0;
        for (int i = 0; i < points; i++) {
            int next = (i + 1) % points;
            area += (double) xy[2 * i] * xy[2 * next + 1] - (double) xy[2 * next] * xy[2 * i + 1];
        }
        float[] loop = new float[xy.length + 2];
        for (int i = 0; i <= points; i++) {
            int from = (area < 0 ? points - i : i) % points;
            loop[2 * i] = xy[2 * from];
            loop[2 * i + 1] = xy[2 * from + 1];
        }
        return sharp(loop);
    }

    /** Returns an open outline, such as a ribbon, from 2 to 1,024 pairs of x and y. One that runs up faces +x. */
    public static CrossSection strip(float... xy) {
        count(xy, 2);
        return sharp(xy);
    }

    /** Returns the same outline, moved this far sideways and up from the path. */
    public CrossSection moved(float x, float y) {
        Require.within("x", x, -LARGEST, LARGEST);
        Require.within("y", y, -LARGEST, LARGEST);
        float[] moved = corners.clone();
        for (int i = 0; i < moved.length; i += FLOATS) {
            moved[i] += x;
            moved[i + 1] += y;
        }
        return new CrossSection(moved, edgeStride);
    }

    /** Returns the number of vertices that it has at each point of a path. */
    public int vertexCount() {
        return corners.length / FLOATS;
    }

    /** Returns numbers from which {@link #fromArray} makes the same outline, for saving it. */
    public float[] toArray() {
        float[] values = Arrays.copyOf(corners, corners.length + 1);
        values[corners.length] = edgeStride;
        return values;
    }

    /**
     * Returns the outline whose {@link #toArray} gave these numbers.
     *
     * @throws IllegalArgumentException if no outline could have
     */
    public static CrossSection fromArray(float[] values) {
        int vertices = values.length / FLOATS;
        float stride = values.length % FLOATS == 1 ? values[values.length - 1] : 0;
        if (!(stride == 1 || (stride == 2 && vertices % 2 == 0)) || vertices < 2 || vertices > 2 * MOST_POINTS) {
            throw new IllegalArgumentException("these " + values.length + " numbers are not those of a cross-section");
        }
        for (float value : values) {
            Require.within("a number of the cross-section", value, -Float.MAX_VALUE, Float.MAX_VALUE);
        }
        return new CrossSection(Arrays.copyOf(values, values.length - 1), (int) stride);
    }

    int edges() {
        return edgeStride == 1 ? vertexCount() - 1 : vertexCount() / 2;
    }

    private static int count(float[] xy, int least) {
        if (xy.length % 2 != 0) {
            throw new IllegalArgumentException("an outline needs pairs of x and y, but has " + xy.length + " numbers");
        }
        for (float value : xy) {
            Require.within("a coordinate of the outline", value, -LARGEST, LARGEST);
        }
        return (int) Require.within("the number of points in the outline", xy.length / 2.0, least, MOST_POINTS);
    }

    private static CrossSection sharp(float[] xy) {
        int edges = xy.length / 2 - 1;
        double[] before = new double[edges + 1];
        for (int i = 0; i < edges; i++) {
            before[i + 1] = before[i] + StrictMath.hypot(xy[2 * i + 2] - xy[2 * i], xy[2 * i + 3] - xy[2 * i + 1]);
        }
        if (before[edges] == 0) {
            throw new IllegalArgumentException("the points of the outline all coincide");
        }
        float[] corners = new float[2 * edges * FLOATS];
        for (int i = 0; i < edges; i++) {
            double length = before[i + 1] - before[i];
            float normalX = length == 0 ? 1 : (float) ((xy[2 * i + 3] - xy[2 * i + 1]) / length);
            float normalY = length == 0 ? 0 : (float) ((xy[2 * i] - xy[2 * i + 2]) / length);
            for (int end = i; end <= i + 1; end++) {
                float around = (float) (before[end] / before[edges]);
                put(corners, i + end, xy[2 * end], xy[2 * end + 1], normalX, normalY, around);
            }
        }
        return new CrossSection(corners, 2);
    }

    private static void put(float[] corners, int corner, float x, float y, float normalX, float normalY, float around) {
        System.arraycopy(new float[] {x, y, normalX, normalY, around}, 0, corners, corner * FLOATS, FLOATS);
    }
}
