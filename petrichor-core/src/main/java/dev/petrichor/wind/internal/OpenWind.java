package dev.petrichor.wind.internal;

/**
 * The wind in the open: the steady wind, the gusts that travel on it, and eddies a few metres across. {@code Wind.glsl} is the
 * same function. Speeds are in m/s. It is a reusable destination, which belongs to one thread.
 */
public final class OpenWind {
    // Three plane waves: turns for each metre along x, y and z, then for each second. The first three are in 64ths,
    // so the waves do not notice a wrap of the gusts' phase. Tuned by eye, like their share of the steady speed.
    private static final double[][] EDDIES = {
        {11 / 64.0, 5 / 64.0, 4 / 64.0, 0.11},
        {-6 / 64.0, 9 / 64.0, 15 / 64.0, 0.17},
        {17 / 64.0, -7 / 64.0, -13 / 64.0, 0.23}
    };
    private static final double LEVEL_EDDY = 0.07;
    private static final double RISING_EDDY = 0.04;

    private final Gusts gusts = new Gusts();
    private final double[] turns = new double[EDDIES.length];
    private int seed;
    private double steadyX;
    private double steadyZ;
    private double phaseX;
    private double phaseZ;
    private double placeX;
    private double placeZ;
    private double x;
    private double y;
    private double z;

    /** Takes the world's seed, its steady wind and its gust phase in metres. */
    public void setFlow(long worldSeed, double windX, double windZ, double gustX, double gustZ) {
        seed = Gusts.seedOf(worldSeed);
        steadyX = windX;
        steadyZ = windZ;
        phaseX = gustX;
        phaseZ = gustZ;
    }

    /** Works out the velocity at a point in metres and a time on the weather clock; returns this. */
    public OpenWind evaluate(double pointX, double pointY, double pointZ, double time) {
        placeX = pointX;
        placeZ = pointZ;
        gusts.evaluate(seed, pointX, pointZ, phaseX, phaseZ);
        for (int i = 0; i < turns.length; i++) {
            double[] wave = EDDIES[i];
            double whole =
                    wave[0] * (pointX - phaseX) + wave[1] * pointY + wave[2] * (pointZ - phaseZ) + wave[3] * time;
            turns[i] = whole - Math.floor(whole);
        }
        double a = wave(turns[0]);
        double b = wave(turns[1]);
        double c = wave(turns[2]);
        double along = 1 + gusts.surge() + LEVEL_EDDY * (a + b * c);
        double across = gusts.swerve() + LEVEL_EDDY * (c + a * b);
        x = steadyX * along - steadyZ * across;
        y = Math.sqrt(steadyX * steadyX + steadyZ * steadyZ) * RISING_EDDY * (b + c * a);
        z = steadyZ * along + steadyX * across;
        return this;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double z() {
        return z;
    }

    public double steadyX() {
        return steadyX;
    }

    public double steadyZ() {
        return steadyZ;
    }

    public int gustSeed() {
        return seed;
    }

    /** Returns where the point lies in the broad or the fine layer of gusts, in cells. */
    public float cellX(boolean fine) {
        return Gusts.cell(placeX, phaseX, fine);
    }

    public float cellZ(boolean fine) {
        return Gusts.cell(placeZ, phaseZ, fine);
    }

    /** Returns the phase at the point of wave 0, 1 or 2, from 0 to 1. */
    public double eddyTurns(int wave) {
        return turns[wave];
    }

    /** Two parabolas that pass for a sine, and unlike it give the same bits on every JVM. */
    private static double wave(double turn) {
        double t = 2 * turn - 1;
        return 4 * t * (Math.abs(t) - 1);
    }
}
