package dev.petrichor.render.internal.precipitation;

import dev.petrichor.render.internal.frame.DrawOrigin;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;

/** The motion of one kind of particle, which fills space by repeating up to three nested cubes. */
final class Fall {
    static final float PARALLEL_CUBE_METRES = 20;

    // The shaders repeat after this many sides of a cube.
    private static final double FALL_PERIOD = 16;
    // The eddies of Snowflake.glsl repeat after this, since each has a whole number of hundredths of a radian to the
    // metre.
    private static final double EDDY_PERIOD_METRES = 200 * Math.PI;

    static final class Uniforms extends UniformBlock {
        /** In world units a second. */
        final Uniform velocity = vec3();
        /** At the viewer. */
        final Uniform intensity = scalar();
        /** Where the draw origin lies among the eddies, in metres along X and Z. */
        final Uniform eddyOrigin = vec2();

        final Uniform clock = scalar();
        /** How far each cube's particles have fallen, in sides of it, and that side. */
        final Uniform[] cube = vec4s(3);
        /** Where the draw origin lies in each cube, in sides of it. */
        final Uniform[] cubeOrigin = vec4s(3);

        Uniforms() {
            super("Fall");
        }
    }

    final Uniforms uniforms = new Uniforms();

    private final float[] cubeMetres;
    private final double[] fallen;
    private final float unitsPerMetre;
    private final double tickSeconds;
    private final double clockPeriod;
    private double clock;
    private float parallelScale;

    /** The shader's clock counts ticks of the given length, and wraps at its period. */
    Fall(float[] cubeMetres, float unitsPerMetre, double tickSeconds, double clockPeriod) {
        this.cubeMetres = cubeMetres;
        this.unitsPerMetre = unitsPerMetre;
        this.tickSeconds = tickSeconds;
        this.clockPeriod = clockPeriod;
        fallen = new double[3 * cubeMetres.length];
    }

    /** For a parallel camera all cubes are one, which is scaled to cover its picture. 0 is for a camera in perspective. */
    void setParallelScale(float scale) {
        parallelScale = scale;
    }

    private float side(int cube) {
        return parallelScale > 0 ? PARALLEL_CUBE_METRES * parallelScale : cubeMetres[cube];
    }

    /** Moves at a velocity in m/s. Distances are summed, not taken from the clock, so a change of wind moves nothing. */
    void advance(float x, float y, float z, float intensity, double seconds) {
        for (int cube = 0; cube < cubeMetres.length; cube++) {
            double sides = seconds / (parallelScale > 0 ? PARALLEL_CUBE_METRES : cubeMetres[cube]);
            uniforms.cube[cube].set(
                    fall(3 * cube, x * sides),
                    fall(3 * cube + 1, y * sides),
                    fall(3 * cube + 2, z * sides),
                    side(cube) * unitsPerMetre);
        }
        clock = (clock + seconds / tickSeconds) % clockPeriod;
        uniforms.velocity.set(x * unitsPerMetre, y * unitsPerMetre, z * unitsPerMetre);
        uniforms.intensity.set(intensity);
        uniforms.clock.set(clock);
    }

    boolean isFalling() {
        return uniforms.intensity.x() > 0;
    }

    /** Keeps the particles fixed in the world, wherever the shaders measure from. */
    void anchor(DrawOrigin origin) {
        double x = origin.worldX() / unitsPerMetre;
        double z = origin.worldZ() / unitsPerMetre;
        uniforms.eddyOrigin.set(x % EDDY_PERIOD_METRES, z % EDDY_PERIOD_METRES);
        for (int cube = 0; cube < cubeMetres.length; cube++) {
            uniforms.cubeOrigin[cube].set(x / side(cube) % 1, 0, z / side(cube) % 1, 0);
        }
    }

    private double fall(int axis, double sides) {
        fallen[axis] = (fallen[axis] + sides) % FALL_PERIOD;
        return fallen[axis];
    }
}
