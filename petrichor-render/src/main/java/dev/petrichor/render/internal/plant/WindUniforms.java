package dev.petrichor.render.internal.plant;

import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.wind.internal.OpenWind;
import dev.petrichor.world.WeatherWorld;

/**
 * What {@code Wind.glsl} needs to work out the wind in the open around one point. It holds no clock and no large number, so
 * floats serve at any time and place.
 */
public final class WindUniforms extends UniformBlock {
    /** In m/s along x and z. */
    final Uniform steady = vec2();

    /** The high and the low 16 bits, which floats hold exactly. */
    final Uniform gustSeed = vec2();

    // Where the point lies in each layer of gusts, in cells.
    final Uniform broadCell = vec2();
    final Uniform fineCell = vec2();

    /** The phase of three waves at the point, in turns. */
    final Uniform eddies = vec3();

    private final WeatherReading reading = new WeatherReading();
    private final OpenWind sampled = new OpenWind();

    public WindUniforms() {
        super("Wind");
    }

    /** Takes a world's wind now, at a point in metres. */
    public void set(WeatherWorld world, double x, double y, double z) {
        world.sample(x, z, reading);
        sampled.setFlow(
                world.field().seed(),
                reading.steadyWindX(),
                reading.steadyWindZ(),
                reading.gustPhaseX(),
                reading.gustPhaseZ());
        set(sampled.evaluate(x, y, z, world.clock().time()));
    }

    /** Takes a wind at the point where it was last evaluated. */
    public void set(OpenWind wind) {
        steady.set(wind.steadyX(), wind.steadyZ());
        gustSeed.set(wind.gustSeed() >>> 16, wind.gustSeed() & 0xFFFF);
        broadCell.set(wind.cellX(false), wind.cellZ(false));
        fineCell.set(wind.cellX(true), wind.cellZ(true));
        eddies.set(wind.eddyTurns(0), wind.eddyTurns(1), wind.eddyTurns(2));
    }
}
