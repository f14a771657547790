package dev.petrichor.jme.internal.precipitation;

import com.jme3.math.Vector4f;
import dev.petrichor.jme.internal.frame.DrawOrigin;
import dev.petrichor.jme.internal.frame.Vectors;

/** The motion of one kind of particle, as {@code Particle.glsllib} reads it. */
final class Fall {
    // The shaders repeat after this many sides of a cube.
    private static final double FALL_PERIOD = 16;
    // The eddies of Snowflake.glsl repeat after this, since each has a whole number of hundredths of a radian to the
    // metre.
    private static final double EDDY_PERIOD_METRES = 200 * Math.PI;
    private static final int FIRST_CUBE = 2;

    final Vector4f[] uniforms;

    private final float[] cubeMetres;
    private final double[] fallen;
    private final float unitsPerMetre;
    private final double tickSeconds;
    private final double clockPeriod;
    private double clock;

    /** The shader's clock counts ticks of the given length, and wraps at its period. */
    Fall(float[] cubeMetres, float unitsPerMetre, double tickSeconds, double clockPeriod) {
        this.cubeMetres = cubeMetres;
        this.unitsPerMetre = unitsPerMetre;
        this.tickSeconds = tickSeconds;
        this.clockPeriod = clockPeriod;
        fallen = new double[3 * cubeMetres.length];
        uniforms = Vectors.zeros(FIRST_CUBE + 2 * cubeMetres.length);
    }

    /** Moves at a velocity in m/s. Distances are summed, not taken from the clock, so a change of wind moves nothing. */
    void advance(float x, float y, float z, float intensity, double seconds) {
        for (int cube = 0; cube < cubeMetres.length; cube++) {
            double sides = seconds / cubeMetres[cube];
            uniforms[FIRST_CUBE + 2 * cube].set(
                    fall(3 * cube, x * sides),
                    fall(3 * cube + 1, y * sides),
                    fall(3 * cube + 2, z * sides),
                    cubeMetres[cube] * unitsPerMetre);
        }
        clock = (clock + seconds / tickSeconds) % clockPeriod;
        uniforms[0].set(x * unitsPerMetre, y * unitsPerMetre, z * unitsPerMetre, intensity);
        uniforms[1].x = (float) clock;
    }

    /** Keeps the particles fixed in the world, wherever the shaders measure from. */
    void anchor(DrawOrigin origin) {
        double x = origin.worldX() / unitsPerMetre;
        double z = origin.worldZ() / unitsPerMetre;
        uniforms[1].z = (float) (x % EDDY_PERIOD_METRES);
        uniforms[1].w = (float) (z % EDDY_PERIOD_METRES);
        for (int cube = 0; cube < cubeMetres.length; cube++) {
            uniforms[FIRST_CUBE + 2 * cube + 1].set(
                    (float) (x / cubeMetres[cube] % 1), 0, (float) (z / cubeMetres[cube] % 1), 0);
        }
    }

    private float fall(int axis, double sides) {
        fallen[axis] = (fallen[axis] + sides) % FALL_PERIOD;
        return (float) fallen[axis];
    }
}
