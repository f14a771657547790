package dev.petrichor.internal;

import org.jspecify.annotations.Nullable;

/** Affine transforms as twelve doubles, by rows, and boxes as six: the least X, Y and Z, then the greatest. */
public final class Affine {
    public static final int LENGTH = 12;

    /** Shared, and never written to. */
    @SuppressWarnings("MutablePublicArray")
    public static final double[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};

    // An axis that is this much shorter than the others leaves too few digits for an inverse.
    private static final double FLATTEST = 1e-12;

    private Affine() {}

    /** Returns one coordinate of a transformed point. */
    public static double point(double[] m, int row, double x, double y, double z) {
        return m[4 * row] * x + m[4 * row + 1] * y + m[4 * row + 2] * z + m[4 * row + 3];
    }

    /** Returns one coordinate of a transformed direction. */
    public static double direction(double[] m, int row, double x, double y, double z) {
        return m[4 * row] * x + m[4 * row + 1] * y + m[4 * row + 2] * z;
    }

    /** Returns how far a box of these half sides reaches along one axis, once transformed. */
    public static double reach(double[] m, int row, double halfX, double halfY, double halfZ) {
        return Math.abs(m[4 * row]) * halfX + Math.abs(m[4 * row + 1]) * halfY + Math.abs(m[4 * row + 2]) * halfZ;
    }

    /** Writes the transform that does the second and then the first. The destination must be neither. */
    public static double[] multiply(double[] first, double[] second, double[] out) {
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 4; column++) {
                out[4 * row + column] = direction(first, row, second[column], second[4 + column], second[8 + column]);
            }
            out[4 * row + 3] += first[4 * row + 3];
        }
        return out;
    }

    /** Writes the inverse, or returns null if the transform flattens space. */
    public static double @Nullable [] invert(double[] m, double[] out) {
        double size = 0;
        for (int row = 0; row < 3; row++) {
            int below = 4 * ((row + 1) % 3);
            int last = 4 * ((row + 2) % 3);
            for (int column = 0; column < 3; column++) {
                int next = (column + 1) % 3;
                int after = (column + 2) % 3;
                out[4 * column + row] = m[below + next] * m[last + after] - m[below + after] * m[last + next];
                size = Math.max(size, Math.abs(m[4 * row + column]));
            }
        }
        double determinant = m[0] * out[0] + m[1] * out[4] + m[2] * out[8];
        if (!(Math.abs(determinant) > FLATTEST * size * size * size)) {
            return null;
        }
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                out[4 * row + column] /= determinant;
            }
            out[4 * row + 3] = -direction(out, row, m[3], m[7], m[11]);
        }
        return out;
    }

    /** Returns whether a point lies in a box, its faces included. */
    public static boolean contains(double[] box, double x, double y, double z) {
        return x >= box[0] && y >= box[1] && z >= box[2] && x <= box[3] && y <= box[4] && z <= box[5];
    }

    /** Writes the box around a transformed box. The destination may be the box itself. */
    public static void boxAround(double[] m, double[] box, double[] out) {
        double x = (box[0] + box[3]) / 2;
        double y = (box[1] + box[4]) / 2;
        double z = (box[2] + box[5]) / 2;
        double halfX = (box[3] - box[0]) / 2;
        double halfY = (box[4] - box[1]) / 2;
        double halfZ = (box[5] - box[2]) / 2;
        for (int row = 0; row < 3; row++) {
            double middle = point(m, row, x, y, z);
            double reach = reach(m, row, halfX, halfY, halfZ);
            out[row] = middle - reach;
            out[3 + row] = middle + reach;
        }
    }
}
