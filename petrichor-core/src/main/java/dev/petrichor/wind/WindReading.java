package dev.petrichor.wind;

import dev.petrichor.internal.Require;
import dev.petrichor.internal.Sizes;
import dev.petrichor.wind.internal.Gusts;
import dev.petrichor.wind.internal.WindAccess;

/**
 * The wind at one point and moment: the steady wind, the gusts that travel on it, and eddies a few metres across.
 * {@code WeatherWorld.windAt} fills it in, and {@code Wind.glsl} is its twin. It is a reusable destination, which
 * belongs to one thread.
 */
public final class WindReading {
    static {
        WindAccess.PROVIDED.set(new WindInsides());
    }

    /** The number of floats that {@link #writeUniforms} writes. */
    public static final int UNIFORM_FLOATS = Sizes.notInlined(12);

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

    /** Takes the weather's gust seed, its steady wind in m/s and its gust phase in metres; returns this. */
    WindReading blowing(int gustSeed, double windX, double windZ, double gustX, double gustZ) {
        seed = gustSeed;
        steadyX = windX;
        steadyZ = windZ;
        phaseX = gustX;
        phaseZ = gustZ;
        return this;
    }

    /** Works out the velocity in the open at a point in metres and a time on the weather clock; returns this. */
    WindReading at(double pointX, double pointY, double pointZ, double time) {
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

    /** Keeps a share of the velocity, from 0 to 1, such as the {@link Lee} gives; returns this. */
    WindReading calmedTo(double share) {
        x *= share;
        y *= share;
        z *= share;
        return this;
    }

    /** Makes a destination that reads still air until it is filled. */
    public WindReading() {}

    /** Returns the velocity along x, in m/s. */
    public float x() {
        return (float) x;
    }

    /** Returns the velocity upward, in m/s. */
    public float y() {
        return (float) y;
    }

    /** Returns the velocity along z, in m/s. */
    public float z() {
        return (float) z;
    }

    /** Returns the length of the velocity, in m/s. */
    public float speed() {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }

    /**
     * Writes the vectors of a {@code PetrichorWind} in order, from the start of the array. With them a shader works out
     * the wind in the open around this point. They hold no clock and no large number, so floats serve at any time and
     * place.
     */
    public void writeUniforms(float[] out) {
        Require.room(out.length, UNIFORM_FLOATS);
        out[0] = (float) steadyX;
        out[1] = (float) steadyZ;
        out[2] = seed >>> 16;
        out[3] = seed & 0xFFFF;
        Gusts.cells(placeX, placeZ, phaseX, phaseZ, out, 4);
        for (int i = 0; i < turns.length; i++) {
            out[8 + i] = (float) turns[i];
        }
        out[11] = 0;
    }

    /** Two parabolas that pass for a sine, and unlike it give the same bits on every JVM. */
    private static double wave(double turn) {
        double t = 2 * turn - 1;
        return 4 * t * (Math.abs(t) - 1);
    }
}
