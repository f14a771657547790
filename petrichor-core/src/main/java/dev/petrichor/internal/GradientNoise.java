package dev.petrichor.internal;

import static dev.petrichor.internal.Curves.lerp;

/**
 * Perlin's noise over a plane and time, with its exact slope in the plane. An instance is the place where one
 * evaluation leaves its three results, so each thread needs its own.
 */
public final class GradientNoise {
    private double value;
    private double slopeX;
    private double slopeZ;

    /** Evaluates the noise at a point given in cells. */
    public void evaluate(int seed, double x, double z, double time) {
        evaluate(seed, x, z, time, true);
    }

    /** Does the same, but may leave the slopes at 0, which is quicker. */
    public void evaluate(int seed, double x, double z, double time, boolean withSlopes) {
        double cellX = Math.floor(x);
        double cellZ = Math.floor(z);
        double cellTime = Math.floor(time);
        int corner = seed + (int) (long) cellX * Hash.X + (int) (long) cellZ * Hash.Z + (int) (long) cellTime * Hash.Y;
        double age = time - cellTime;
        double later = fade(age);
        value = 0;
        slopeX = 0;
        slopeZ = 0;
        addSheet(corner, x - cellX, z - cellZ, age, 1 - later, withSlopes);
        addSheet(corner + Hash.Y, x - cellX, z - cellZ, age - 1, later, withSlopes);
    }

    /** Returns the value, which has mean 0 and a standard deviation near 0.27. */
    public double value() {
        return value;
    }

    /** Returns the change of the value for each cell along x. */
    public double slopeX() {
        return slopeX;
    }

    /** Returns the change of the value for each cell along z. */
    public double slopeZ() {
        return slopeZ;
    }

    /** Adds the four corners that share one time. */
    private void addSheet(int corner, double x, double z, double age, double weight, boolean withSlopes) {
        int a = Hash.scramble(corner);
        int b = Hash.scramble(corner + Hash.X);
        int c = Hash.scramble(corner + Hash.Z);
        int d = Hash.scramble(corner + Hash.X + Hash.Z);
        double atA = dot(a, x, z, age);
        double atB = dot(b, x - 1, z, age);
        double atC = dot(c, x, z - 1, age);
        double atD = dot(d, x - 1, z - 1, age);
        double u = fade(x);
        double v = fade(z);
        double near = lerp(atA, atB, u);
        double far = lerp(atC, atD, u);
        value += weight * lerp(near, far, v);
        if (!withSlopes) {
            return;
        }
        double gradientX = Curves.bilinear(alongX(a), alongX(b), alongX(c), alongX(d), u, v);
        double gradientZ = Curves.bilinear(alongZ(a), alongZ(b), alongZ(c), alongZ(d), u, v);
        slopeX += weight * (gradientX + fadeSlope(x) * lerp(atB - atA, atD - atC, v));
        slopeZ += weight * (gradientZ + fadeSlope(z) * (far - near));
    }

    private static double dot(int hash, double x, double z, double age) {
        return alongX(hash) * x + alongZ(hash) * z + Hash.signed(hash << 22) * age;
    }

    private static double alongX(int hash) {
        return Hash.signed(hash);
    }

    private static double alongZ(int hash) {
        return Hash.signed(hash << 11);
    }

    /** Quintic, so that the slope, and with it the wind, has no crease at a cell's edge. */
    private static double fade(double t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }

    private static double fadeSlope(double t) {
        return 30 * t * t * (t - 1) * (t - 1);
    }
}
