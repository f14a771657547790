package dev.petrichor.workshop.level.assimp;

import java.nio.IntBuffer;

/** Cuts a polygon of n corners into n - 2 triangles. Assimp's own way leaves out triangles of some concave polygons. */
final class EarClipper {
    /** A polygon that crosses itself runs out of ears, and each search for one is quadratic. */
    private static final int MOST_FAILED_SEARCHES = 4;

    private final double[] u;
    private final double[] v;
    private final int[] next;
    private final int[] previous;

    /** Lays the polygon anticlockwise on the pair of axes that it faces most. */
    private EarClipper(float[] positions, int[] corners) {
        int count = corners.length;
        u = new double[count];
        v = new double[count];
        next = new int[count];
        previous = new int[count];
        int facing = 0;
        double largest = 0;
        for (int axis = 0; axis < 3; axis++) {
            double area = project(positions, corners, axis, 1);
            if (Math.abs(area) > Math.abs(largest)) {
                largest = area;
                facing = axis;
            }
        }
        project(positions, corners, facing, largest < 0 ? -1 : 1);
        for (int i = 0; i < count; i++) {
            next[i] = (i + 1) % count;
            previous[next[i]] = i;
        }
    }

    /** Appends the triangles, which wind as the polygon does. A convex one becomes a fan from its first corner. */
    static void triangulate(float[] positions, int[] corners, IntBuffer triangles) {
        if (corners.length == 3) {
            triangles.put(corners);
        } else if (corners.length > 3) {
            new EarClipper(positions, corners).clip(corners, triangles);
        }
    }

    /** Returns twice the signed area. */
    private double project(float[] positions, int[] corners, int axis, int mirror) {
        double area = 0;
        for (int i = 0; i < corners.length; i++) {
            u[i] = mirror * positions[3 * corners[i] + (axis + 1) % 3];
            v[i] = positions[3 * corners[i] + (axis + 2) % 3];
            area += i < 2 ? 0 : turn(0, i - 1, i);
        }
        return area;
    }

    private void clip(int[] corners, IntBuffer triangles) {
        int tip = 1;
        int failedSearches = 0;
        for (int left = corners.length; left >= 3; left--) {
            for (int tried = 1; failedSearches < MOST_FAILED_SEARCHES && !isEar(tip); tried++) {
                if (tried == left) {
                    failedSearches++;
                    break;
                }
                tip = next[tip];
            }
            triangles.put(corners[previous[tip]]).put(corners[tip]).put(corners[next[tip]]);
            next[previous[tip]] = next[tip];
            previous[next[tip]] = previous[tip];
            tip = next[tip];
        }
    }

    private boolean isEar(int b) {
        int a = previous[b];
        int c = next[b];
        double area = turn(a, b, c);
        if (area <= 0) {
            return area == 0;
        }
        for (int p = next[c]; p != a; p = next[p]) {
            // The two sides of a cut that leads to a hole share their ends.
            boolean shared = coincide(p, a) || coincide(p, b) || coincide(p, c);
            if (!shared && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0) {
                return false;
            }
        }
        return true;
    }

    private boolean coincide(int a, int b) {
        return u[a] == u[b] && v[a] == v[b];
    }

    private double turn(int a, int b, int c) {
        return (u[b] - u[a]) * (v[c] - v[a]) - (v[b] - v[a]) * (u[c] - u[a]);
    }
}
