package dev.petrichor.internal.trace;

/** Checks what a query is given. Any finite value passes, since a level's units may be of any size. */
public final class Coordinates {
    private Coordinates() {}

    public static void checkPlace(double x, double z) {
        check("x", x);
        check("z", z);
    }

    public static void checkPoint(double x, double y, double z) {
        checkPlace(x, z);
        check("y", y);
    }

    /** Checks a point of a surface, and its normal. */
    public static void checkSurface(double x, double y, double z, double normalX, double normalY, double normalZ) {
        checkPoint(x, y, z);
        check("normalX", normalX);
        check("normalY", normalY);
        check("normalZ", normalZ);
    }

    public static void checkRay(double x, double y, double z, double towardX, double towardY, double towardZ) {
        checkPoint(x, y, z);
        check("towardX", towardX);
        check("towardY", towardY);
        check("towardZ", towardZ);
    }

    private static void check(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " is " + value + "; it must be finite");
        }
    }
}
