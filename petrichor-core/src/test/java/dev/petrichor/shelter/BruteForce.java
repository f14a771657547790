package dev.petrichor.shelter;

import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;

/** A ray against every triangle in turn, by another method than the map's: the signs of three volumes. */
final class BruteForce {
    private final List<double[][]> triangles = new ArrayList<>();

    BruteForce(List<TriangleMesh> meshes) {
        for (TriangleMesh mesh : meshes) {
            float[] positions = mesh.positions();
            int[] indices = mesh.indices();
            for (int first = 0; first < indices.length; first += 3) {
                double[][] corners = new double[3][3];
                for (int i = 0; i < 9; i++) {
                    corners[i / 3][i % 3] = positions[3 * indices[first + i / 3] + i % 3];
                }
                triangles.add(corners);
            }
        }
    }

    /** Returns how many times its direction a ray goes before it meets a triangle, or infinity. */
    double firstHit(double[] from, double[] along) {
        double first = Double.POSITIVE_INFINITY;
        for (double[][] corners : triangles) {
            double[] a = minus(corners[0], from);
            double[] b = minus(corners[1], from);
            double[] c = minus(corners[2], from);
            double ab = volume(a, b, along);
            double bc = volume(b, c, along);
            double ca = volume(c, a, along);
            double t = volume(a, b, c) / (ab + bc + ca);
            first = ab * bc > 0 && bc * ca > 0 && t >= 0 ? Math.min(first, t) : first;
        }
        return first;
    }

    private static double[] minus(double[] a, double[] b) {
        return new double[] {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
    }

    private static double volume(double[] a, double[] b, double[] c) {
        return (a[1] * b[2] - a[2] * b[1]) * c[0]
                + (a[2] * b[0] - a[0] * b[2]) * c[1]
                + (a[0] * b[1] - a[1] * b[0]) * c[2];
    }
}
