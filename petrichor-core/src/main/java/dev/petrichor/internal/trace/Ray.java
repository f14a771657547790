package dev.petrichor.internal.trace;

import dev.petrichor.internal.Affine;
import org.jspecify.annotations.Nullable;

/**
 * The points {@code origin + t * direction}, with the tests against a box (Kay and Kajiya 1986) and a triangle. Each thread
 * reuses one ray, so that casting allocates nothing.
 */
public final class Ray {
    private static final ThreadLocal<Ray> OF_THREAD = ThreadLocal.withInitial(Ray::new);
    // Stands for infinity, which would give NaN for a ray that runs in a face of a box.
    private static final double HUGE = 1e100;
    // Triangles overlap by this share of their size, so that no ray slips between two.
    private static final double OVERLAP = 1e-9;

    public RayQuery query = RayQuery.FIRST_SOLID;
    public double x;
    public double y;
    public double z;
    public double alongX;
    public double alongY;
    public double alongZ;
    // One over each component of the direction.
    double perX;
    double perY;
    double perZ;

    private @Nullable Ray derived;

    private Ray() {}

    /** Moves this thread's ray to an origin, and returns it. It holds until the thread's next call. */
    public static Ray from(double x, double y, double z) {
        return OF_THREAD.get().moveTo(x, y, z);
    }

    private Ray moveTo(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    /** Sets what it is cast for and its direction, which may have any length, and returns it. */
    public Ray aim(RayQuery purpose, double towardX, double towardY, double towardZ) {
        query = purpose;
        alongX = towardX;
        alongY = towardY;
        alongZ = towardZ;
        perX = inverse(towardX);
        perY = inverse(towardY);
        perZ = inverse(towardZ);
        return this;
    }

    private static double inverse(double along) {
        return Math.abs(along) > 1 / HUGE ? 1 / along : HUGE;
    }

    /** Returns the same ray in another space, with the same t. It holds until another is derived from this one. */
    public Ray transformed(double[] m) {
        return derivedAt(Affine.point(m, 0, x, y, z), Affine.point(m, 1, x, y, z), Affine.point(m, 2, x, y, z))
                .aim(query, turned(m, 0), turned(m, 1), turned(m, 2));
    }

    private double turned(double[] m, int row) {
        return Affine.direction(m, row, alongX, alongY, alongZ);
    }

    /** Returns the rest of the ray from a t on, which holds as long. */
    public Ray after(double t) {
        return derivedAt(x + t * alongX, y + t * alongY, z + t * alongZ).aim(query, alongX, alongY, alongZ);
    }

    private Ray derivedAt(double atX, double atY, double atZ) {
        if (derived == null) {
            derived = new Ray();
        }
        return derived.moveTo(atX, atY, atZ);
    }

    /** Returns the t at which it enters a box, and at least 0. */
    public double entry(double[] box) {
        return Math.max(Math.max(into(box, 0, x, perX), into(box, 1, y, perY)), Math.max(into(box, 2, z, perZ), 0));
    }

    /** Returns the t at which it leaves a box. It misses the box if that is before its entry. */
    public double exit(double[] box) {
        return Math.min(Math.min(outOf(box, 0, x, perX), outOf(box, 1, y, perY)), outOf(box, 2, z, perZ));
    }

    /** Returns whether it meets a box before {@code far}. */
    public boolean meets(double[] box, double far) {
        double inX = into(box, 0, x, perX);
        double inY = into(box, 1, y, perY);
        double inZ = into(box, 2, z, perZ);
        return misses(inX, inY, inZ, outOf(box, 0, x, perX), outOf(box, 1, y, perY), outOf(box, 2, z, perZ), far) == 0;
    }

    private static double into(double[] box, int axis, double from, double per) {
        return (box[per < 0 ? axis + 3 : axis] - from) * per;
    }

    private static double outOf(double[] box, int axis, double from, double per) {
        return (box[per < 0 ? axis : axis + 3] - from) * per;
    }

    /**
     * Returns 0 if the ranges of t within three slabs share a part between 0 and {@code far}, and else 1. It gathers the signs of
     * differences, which is quicker than {@code Math.min} and {@code Math.max} of doubles on Java 17.
     */
    static int misses(double inX, double inY, double inZ, double outX, double outY, double outZ, double far) {
        long behind = sign(outX) | sign(outY) | sign(outZ);
        long beyond = sign(far - inX) | sign(far - inY) | sign(far - inZ);
        long beforeX = sign(outY - inX) | sign(outZ - inX);
        long beforeY = sign(outX - inY) | sign(outZ - inY);
        long beforeZ = sign(outX - inZ) | sign(outY - inZ);
        return (int) ((behind | beyond | beforeX | beforeY | beforeZ) >>> 63);
    }

    private static long sign(double value) {
        return Double.doubleToRawLongBits(value);
    }

    /**
     * Returns the t at which it meets a triangle from either side, or a negative number (Möller and Trumbore 1997). It takes
     * one corner, measured from the origin of the ray, and the two edges from there.
     */
    double meet(
            double ax, double ay, double az, double abX, double abY, double abZ, double acX, double acY, double acZ) {
        double px = alongY * acZ - alongZ * acY;
        double py = alongZ * acX - alongX * acZ;
        double pz = alongX * acY - alongY * acX;
        double inverse = -1 / (abX * px + abY * py + abZ * pz);
        double u = (ax * px + ay * py + az * pz) * inverse;
        // Also false for the NaN of a ray in the triangle's plane.
        if (!(u >= -OVERLAP && u <= 1 + OVERLAP)) {
            return -1;
        }
        double qx = ay * abZ - az * abY;
        double qy = az * abX - ax * abZ;
        double qz = ax * abY - ay * abX;
        double v = (alongX * qx + alongY * qy + alongZ * qz) * inverse;
        return v >= -OVERLAP && u + v <= 1 + OVERLAP ? (acX * qx + acY * qy + acZ * qz) * inverse : -1;
    }
}
