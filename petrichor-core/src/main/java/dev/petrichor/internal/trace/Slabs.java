package dev.petrichor.internal.trace;

/** A ray against a box (Kay and Kajiya 1986). */
public final class Slabs {
    // Stands for infinity, which would give NaN for a ray that runs in a face of the box.
    private static final double HUGE = 1e100;

    private Slabs() {}

    /** Returns one over a component of a direction. */
    public static double inverse(double along) {
        return Math.abs(along) > 1 / HUGE ? 1 / along : HUGE;
    }

    /** Returns the t at which a ray enters a box, and at least 0. It takes the {@link #inverse} of the direction. */
    public static double entry(double[] box, double x, double y, double z, double perX, double perY, double perZ) {
        double alongX = (box[perX < 0 ? 3 : 0] - x) * perX;
        double alongY = (box[perY < 0 ? 4 : 1] - y) * perY;
        double alongZ = (box[perZ < 0 ? 5 : 2] - z) * perZ;
        return Math.max(Math.max(alongX, alongY), Math.max(alongZ, 0));
    }

    /** Returns the t at which a ray leaves a box. It misses the box if that is before its entry. */
    public static double exit(double[] box, double x, double y, double z, double perX, double perY, double perZ) {
        double alongX = (box[perX < 0 ? 0 : 3] - x) * perX;
        double alongY = (box[perY < 0 ? 1 : 4] - y) * perY;
        double alongZ = (box[perZ < 0 ? 2 : 5] - z) * perZ;
        return Math.min(Math.min(alongX, alongY), alongZ);
    }

    /** Returns whether a ray meets a box before {@code far}. */
    public static boolean meets(
            double[] box, double x, double y, double z, double perX, double perY, double perZ, double far) {
        return 0
                == misses(
                        (box[perX < 0 ? 3 : 0] - x) * perX,
                        (box[perY < 0 ? 4 : 1] - y) * perY,
                        (box[perZ < 0 ? 5 : 2] - z) * perZ,
                        (box[perX < 0 ? 0 : 3] - x) * perX,
                        (box[perY < 0 ? 1 : 4] - y) * perY,
                        (box[perZ < 0 ? 2 : 5] - z) * perZ,
                        far);
    }

    /**
     * Returns 0 if the ranges of t within three slabs share a part between 0 and {@code far}, and else 1. It gathers the signs of
     * differences, which is quicker than {@code Math.min} and {@code Math.max} of doubles on Java 17.
     */
    static int misses(double inX, double inY, double inZ, double outX, double outY, double outZ, double far) {
        return (int) ((sign(outX)
                        | sign(outY)
                        | sign(outZ)
                        | sign(outY - inX)
                        | sign(outZ - inX)
                        | sign(outX - inY)
                        | sign(outZ - inY)
                        | sign(outX - inZ)
                        | sign(outY - inZ)
                        | sign(far - inX)
                        | sign(far - inY)
                        | sign(far - inZ))
                >>> 63);
    }

    private static long sign(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
