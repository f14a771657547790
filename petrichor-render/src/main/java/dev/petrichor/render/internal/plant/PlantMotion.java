package dev.petrichor.render.internal.plant;

import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.scene.SceneWind;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.wind.internal.OpenWind;

/**
 * How a tree, a meadow or a set of instances answers the wind. Its meshes share one, so that they keep time. The wind
 * sets only how far things swing, and never how fast, so no change of it can make a phase jump.
 */
public final class PlantMotion {

    // Turns of phase for each metre along x and z, as in Sway.glsl. They make plants on any grid differ.
    private static final float PHASE_X = 0.381966f;
    private static final float PHASE_Z = 0.292893f;
    private static final int GRASS_PHASES = 7;

    // All tuned by eye. The speeds are the m/s at which a plant of stiffness 0.5 is half-way to its farthest lean.
    private static final double GRASS_SPEED = 8;
    private static final double TREE_SPEED = 17;
    private static final double LEAF_SPEED = 6;

    public final SwayUniforms uniforms = new SwayUniforms();
    /** The wind at the anchor. */
    public final WindUniforms windUniforms = new WindUniforms();

    private final boolean tree;
    private final double stiffness;
    private final double hertz;
    private final WeatherReading reading = new WeatherReading();
    private final OpenWind wind = new OpenWind();
    private final WindInertia alongX = new WindInertia();
    private final WindInertia alongZ = new WindInertia();
    private double lastTime = Double.NaN;
    private double updatedAt = Double.NEGATIVE_INFINITY;
    private long updatedInFrame = -1;

    /** Takes a stiffness from 0 to 1, which is rigid, and the plant's height in metres. */
    public PlantMotion(boolean tree, double stiffness, double height) {
        this.tree = tree;
        this.stiffness = stiffness;
        // Real trees sway at about 1 Hz when 2 m tall, and at a third of that when 15 m.
        hertz = (0.75 + 0.5 * stiffness) * (tree ? Math.min(1.5, 1.3 / Math.sqrt(height)) : 1.3);
    }

    /** Catches up with a frame, the first time that any of its meshes is drawn in it. The bound is that of them all. */
    public void update(SwayFrame frame, SceneBox bound) {
        if (updatedInFrame == frame.number) {
            return;
        }
        SceneWind scene = frame.wind;
        Uniform anchor = uniforms.anchor;
        anchor.set(
                Math.max(bound.x - bound.halfX, Math.min(bound.x + bound.halfX, frame.viewer.x())),
                bound.y,
                Math.max(bound.z - bound.halfZ, Math.min(bound.z + bound.halfZ, frame.viewer.z())));
        if (!scene.origin.isInWorld(anchor.x(), anchor.y(), anchor.z())) {
            anchor.set(frame.viewer.x(), frame.viewer.y(), frame.viewer.z());
        }
        uniforms.metresPerUnit.set(1 / scene.unitsPerMetre);
        write(
                scene.world.field(),
                scene.origin.metresX(anchor.x()),
                scene.metres(anchor.y()),
                scene.origin.metresZ(anchor.z()),
                scene.world.clock().time(),
                frame.seconds - updatedAt);
        updatedAt = frame.seconds;
        updatedInFrame = frame.number;
    }

    /** The seconds are those since the last call, over which the plant follows a change of the steady wind. */
    private void write(WeatherField field, double x, double y, double z, double time, double seconds) {
        field.sample(x, z, time, reading);
        double steadyX = alongX.steady(reading.steadyWindX(), seconds);
        double steadyZ = alongZ.steady(reading.steadyWindZ(), seconds);
        double phaseX = alongX.phase(reading.gustPhaseX(), time - lastTime);
        double phaseZ = alongZ.phase(reading.gustPhaseZ(), time - lastTime);
        lastTime = time;
        wind.setFlow(field.seed(), steadyX, steadyZ, phaseX, phaseZ);
        windUniforms.set(wind.evaluate(x, y, z, time));
        double speed = Math.sqrt(steadyX * steadyX + steadyZ * steadyZ);
        double give = 1 - stiffness;
        double felt = speed * Math.pow(2 * give, 0.6) / (0.6 + 0.8 * stiffness);
        // The lean is for each m/s, so that it has a direction to go with it and vanishes smoothly in a calm.
        uniforms.response.set(
                response(felt / (tree ? TREE_SPEED : GRASS_SPEED)) / Math.max(1e-9, speed),
                response(speed / LEAF_SPEED) * Math.min(1, 4 * give),
                Math.min(1, 2 * give));
        double place = (x * PHASE_X + z * PHASE_Z) * (tree ? 1 : GRASS_PHASES);
        double swings = time * hertz;
        uniforms.stemPhases.set(turns(place + swings), turns(place + swings * 1.73), turns(place + swings * 2.46));
        uniforms.leafPhases.set(turns(place + time * 2.3), turns(place + time * 3.1), turns(place + time * 3.7));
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
