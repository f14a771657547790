package dev.petrichor.internal.plant;

import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.weather.internal.WeatherAccess;
import dev.petrichor.wind.WindReading;
import dev.petrichor.wind.internal.WindAccess;

/**
 * How one plant or meadow answers the wind: the uniforms of {@code PetrichorWind} and {@code PetrichorPlant}. The wind
 * sets only how far things swing, and never how fast, so no change of it can make a phase jump.
 */
public final class Motion {
    /** The number of floats that {@link #write} writes. */
    public static final int FLOATS = WindReading.UNIFORM_FLOATS + 12;

    // Turns of phase for each metre along x and z, as in Sway.glsl. They make plants on any grid differ.
    private static final float PHASE_X = 0.381966f;
    private static final float PHASE_Z = 0.292893f;
    private static final int GRASS_PHASES = 7;

    // All tuned by eye. The speeds are the m/s at which a plant of stiffness 0.5 is half-way to its farthest lean.
    private static final double GRASS_SPEED = 8;
    private static final double TREE_SPEED = 17;
    private static final double LEAF_SPEED = 6;
    private static final double[] LEAF_HERTZ = {2.3, 3.1, 3.7};

    private final boolean tree;
    private final double stiffness;
    private final double hertz;
    private final WeatherReading reading = new WeatherReading();
    private final WindReading wind = new WindReading();
    private final Follower alongX = new Follower();
    private final Follower alongZ = new Follower();
    private double lastTime = Double.NaN;

    /** Takes a stiffness from 0 to 1, which is rigid, and the plant's height in metres. */
    public Motion(boolean tree, double stiffness, double height) {
        this.tree = tree;
        this.stiffness = stiffness;
        // Real trees sway at about 1 Hz when 2 m tall, and at a third of that when 15 m.
        hertz = (0.75 + 0.5 * stiffness) * (tree ? Math.min(1.5, 1.3 / Math.sqrt(height)) : 1.3);
    }

    /**
     * Writes the uniforms for shaders that measure from a point.
     *
     * @param seconds since the last call, over which the plant follows a change of the steady wind; infinite at first
     */
    public void write(WeatherField field, double x, double y, double z, double time, double seconds, float[] out) {
        field.sample(x, z, time, reading);
        double steadyX = alongX.steady(reading.steadyWindX(), seconds);
        double steadyZ = alongZ.steady(reading.steadyWindZ(), seconds);
        double phaseX = alongX.phase(WeatherAccess.get().gustPhaseX(reading), time - lastTime);
        double phaseZ = alongZ.phase(WeatherAccess.get().gustPhaseZ(reading), time - lastTime);
        lastTime = time;
        WindAccess.get().blowing(wind, WeatherAccess.get().gustSeed(field), steadyX, steadyZ, phaseX, phaseZ);
        WindAccess.get().at(wind, x, y, z, time);
        wind.writeUniforms(out);
        double speed = Math.sqrt(steadyX * steadyX + steadyZ * steadyZ);
        double give = 1 - stiffness;
        double felt = speed * Math.pow(2 * give, 0.6) / (0.6 + 0.8 * stiffness);
        int at = WindReading.UNIFORM_FLOATS;
        // Shares for each m/s, so that they have a direction to go with them and vanish smoothly in a calm.
        out[at] = (float) (response(felt / (tree ? TREE_SPEED : GRASS_SPEED)) / Math.max(1e-9, speed));
        out[at + 1] = (float) (response(speed / LEAF_SPEED) * Math.min(1, 4 * give));
        out[at + 2] = (float) Math.min(1, 2 * give);
        out[at + 3] = 0;
        double place = (x * PHASE_X + z * PHASE_Z) * (tree ? 1 : GRASS_PHASES);
        for (int i = 0; i < 3; i++) {
            out[at + 4 + i] = turns(place + time * hertz * (1 + 0.73 * i));
            out[at + 8 + i] = turns(place + time * LEAF_HERTZ[i]);
        }
    }

    /** Plants streamline as they bend, so drag grows more slowly than the square of the speed (Vogel's exponent). */
    private static double response(double ratio) {
        double drag = Math.pow(ratio, 1.3);
        return drag / (1 + drag);
    }

    private static float turns(double value) {
        return (float) (value - Math.floor(value));
    }
}
