package dev.petrichor.mesh;

import java.util.Arrays;

/**
 * Halves each triangle of a cutout until its pieces are of one opacity or of the grain's size, much as an opacity
 * micromap does. What is left needs no texture, so a server and a file can hold it.
 */
final class CutoutSplitter {
    private static final int SOLID = 255;
    private static final int MIXED = -1;

    // At most 16,384 pieces of one triangle: a grain of 0.25 m holds on one with sides of 20 m.
    private static final int DEEPEST = 14;

    // Halves that let about the same share through stay one piece, so that a fence does not become thousands.
    private static final int ALIKE = 16;

    // The texture has nothing to tell of a piece that is smaller than this.
    private static final double FEWEST_TEXELS = 0.25;

    private static final int FEWEST_SAMPLES = 4;
    private static final int MOST_SAMPLES = 64;

    // The R2 sequence (Roberts 2018), whose points fall in step with no pattern of wires.
    private static final double STEP_A = 0.7548776662466927;
    private static final double STEP_B = 0.5698402909980532;

    private final Texture texture;
    private final int width;
    private final int height;
    private final double grainSquared;
    private final float[] textureCoordinates;
    private float[] positions;
    private int positionCount;
    private int[] indices = new int[48];
    private byte[] opacities = new byte[16];
    private int count;

    /** Says where the texture is opaque, by its coordinates. */
    interface Texture {
        boolean isOpaque(double u, double v);
    }

    /** A corner of a piece. It becomes a vertex only if a piece that is kept uses it. */
    private static final class Corner {
        final double[] values;
        int vertex;

        Corner(int vertex, double... values) {
            this.vertex = vertex;
            this.values = values;
        }

        Corner halfwayTo(Corner other) {
            double[] middle = new double[values.length];
            Arrays.setAll(middle, i -> (values[i] + other.values[i]) / 2);
            return new Corner(-1, middle);
        }

        double squaredDistanceTo(Corner other) {
            double x = values[0] - other.values[0];
            double y = values[1] - other.values[1];
            double z = values[2] - other.values[2];
            return x * x + y * y + z * z;
        }
    }

    CutoutSplitter(Texture texture, int width, int height, float[] positions, float[] textureCoordinates, float grain) {
        this.texture = texture;
        this.width = width;
        this.height = height;
        this.positions = positions.clone();
        this.textureCoordinates = textureCoordinates;
        positionCount = positions.length;
        grainSquared = (double) grain * grain;
    }

    TriangleMesh split(int[] triangles) {
        for (int i = 0; i < triangles.length; i += 3) {
            Corner a = corner(triangles[i]);
            Corner b = corner(triangles[i + 1]);
            Corner c = corner(triangles[i + 2]);
            keep(a, b, c, opacityOf(a, b, c, 0));
        }
        return new TriangleMesh(
                Arrays.copyOf(positions, positionCount),
                Arrays.copyOf(indices, 3 * count),
                Arrays.copyOf(opacities, count));
    }

    private Corner corner(int vertex) {
        return new Corner(
                vertex,
                positions[3 * vertex],
                positions[3 * vertex + 1],
                positions[3 * vertex + 2],
                textureCoordinates[2 * vertex],
                textureCoordinates[2 * vertex + 1]);
    }

    /** Returns a piece's one opacity; or keeps its parts, and returns {@link #MIXED}. */
    private int opacityOf(Corner a, Corner b, Corner c, int depth) {
        double ab = a.squaredDistanceTo(b);
        double bc = b.squaredDistanceTo(c);
        double ca = c.squaredDistanceTo(a);
        if (ab < bc || ab < ca) {
            return opacityOf(b, c, a, depth);
        }
        double texels = texelsIn(a.values, b.values, c.values);
        if (ab <= 2 * grainSquared || texels < FEWEST_TEXELS || depth == DEEPEST) {
            return sample(a.values, b.values, c.values, texels);
        }
        Corner middle = a.halfwayTo(b);
        int first = opacityOf(a, middle, c, depth + 1);
        int second = opacityOf(middle, b, c, depth + 1);
        boolean bothPartial = first > 0 && second > 0 && first < SOLID && second < SOLID;
        if (first != MIXED && (first == second || (bothPartial && Math.abs(first - second) <= ALIKE))) {
            return (first + second) / 2;
        }
        keep(a, middle, c, first);
        keep(middle, b, c, second);
        return MIXED;
    }

    private double texelsIn(double[] a, double[] b, double[] c) {
        return Math.abs((b[3] - a[3]) * (c[4] - a[4]) - (b[4] - a[4]) * (c[3] - a[3])) / 2 * width * height;
    }

    private int sample(double[] a, double[] b, double[] c, double texels) {
        double abU = b[3] - a[3];
        double abV = b[4] - a[4];
        double acU = c[3] - a[3];
        double acV = c[4] - a[4];

        int samples = (int) Math.max(FEWEST_SAMPLES, Math.min(MOST_SAMPLES, 2 * texels));
        int opaque = 0;
        for (int i = 1; i <= samples; i++) {
            double alongB = i * STEP_A - Math.floor(i * STEP_A);
            double alongC = i * STEP_B - Math.floor(i * STEP_B);
            if (alongB + alongC > 1) {
                alongB = 1 - alongB;
                alongC = 1 - alongC;
            }
            opaque += texture.isOpaque(a[3] + alongB * abU + alongC * acU, a[4] + alongB * abV + alongC * acV) ? 1 : 0;
        }
        return opaque * SOLID / samples;
    }

    private void keep(Corner a, Corner b, Corner c, int opacity) {
        if (opacity <= 0) {
            return;
        }
        if (count == opacities.length) {
            opacities = Arrays.copyOf(opacities, 2 * count);
            indices = Arrays.copyOf(indices, 6 * count);
        }
        indices[3 * count] = vertexOf(a);
        indices[3 * count + 1] = vertexOf(b);
        indices[3 * count + 2] = vertexOf(c);
        opacities[count++] = (byte) opacity;
    }

    private int vertexOf(Corner corner) {
        if (corner.vertex < 0) {
            if (positionCount == positions.length) {
                positions = Arrays.copyOf(positions, 2 * positionCount);
            }
            corner.vertex = positionCount / 3;
            for (int axis = 0; axis < 3; axis++) {
                positions[positionCount++] = (float) corner.values[axis];
            }
        }
        return corner.vertex;
    }
}
