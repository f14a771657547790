package dev.petrichor.render.internal.scene;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Whether a mesh is a ball, a dome or a cube, as a game's own sky is, and which way it faces. */
public record ShellForm(boolean isShell, boolean facesIn, boolean isCurved) {
    public static final ShellForm OTHER = new ShellForm(false, false, false);

    // Of a shell's radius, by which its vertices may differ.
    private static final float ROUNDNESS = 0.1f;
    // Of a shell's radius, which the middle of each triangle of a ball or a dome reaches, and that of a cube's does
    // not.
    private static final float CURVED = 0.8f;

    /** The indices are read only if the vertices are at one distance from a centre. */
    public static ShellForm of(float[] positions, Supplier<int[]> indices) {
        float[] half = new float[3];
        float[] middle = new float[3];
        for (int axis = 0; axis < 3; axis++) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int i = axis; i < positions.length; i += 3) {
                least = Math.min(least, positions[i]);
                most = Math.max(most, positions[i]);
            }
            half[axis] = (most - least) / 2;
            middle[axis] = least + half[axis];
        }
        int shortest = half[0] < Math.min(half[1], half[2]) ? 0 : half[2] < half[1] ? 2 : 1;
        float radius = Math.max(half[0], Math.max(half[1], half[2]));
        // A dome's centre is off the middle of its box, to one side or the other. A flat thing is a ceiling.
        for (int side = -1; side <= 1 && half[shortest] > 0.4f * radius; side += 2) {
            float[] centre = middle.clone();
            centre[shortest] += side * (radius - half[shortest]);
            double[] points = new double[positions.length];
            Arrays.setAll(points, i -> positions[i] - centre[i % 3]);
            DoubleSummaryStatistics radii = IntStream.range(0, points.length / 3)
                    .mapToDouble(i -> length(points[3 * i], points[3 * i + 1], points[3 * i + 2]))
                    .summaryStatistics();
            if (radii.getMin() > (1 - ROUNDNESS) * radii.getMax()) {
                return facing(points, indices.get());
            }
        }
        return OTHER;
    }

    /** Takes its scale. Games flatten a sky dome, but a cube that is scaled unevenly is a slab or a hall. */
    public boolean isSkyAt(float x, float y, float z) {
        float least = Math.min(Math.abs(x), Math.min(Math.abs(y), Math.abs(z)));
        float most = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        return isShell && (isCurved || least > (1 - 2 * ROUNDNESS) * most);
    }

    /** Goes by the sign of the volume that its triangles enclose. The points are measured from the centre. */
    private static ShellForm facing(double[] p, int[] indices) {
        if (Arrays.stream(indices).anyMatch(index -> index < 0 || index >= p.length / 3)) {
            return OTHER;
        }
        double volume = 0;
        boolean curved = true;
        double[] sum = new double[3];
        for (int i = 0; i < indices.length; i += 3) {
            int a = 3 * indices[i];
            int b = 3 * indices[i + 1];
            int c = 3 * indices[i + 2];
            for (int axis = 0; axis < 3; axis++) {
                int next = (axis + 1) % 3;
                int last = (axis + 2) % 3;
                volume += p[a + axis] * (p[b + next] * p[c + last] - p[b + last] * p[c + next]);
                sum[axis] = p[a + axis] + p[b + axis] + p[c + axis];
            }
            curved &= length(sum[0], sum[1], sum[2]) / 3 > CURVED * length(p[a], p[a + 1], p[a + 2]);
        }
        return new ShellForm(true, volume < 0, curved);
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
