package dev.petrichor.render;

import dev.petrichor.internal.Require;
import dev.petrichor.render.internal.plant.WindUniforms;
import dev.petrichor.world.WeatherWorld;

/** Feeds {@code dev/petrichor/glsl/Wind.glsl}, which gives a game's own shader the wind in the open. */
public final class WindShader {
    private final WindUniforms uniforms = new WindUniforms();

    /** Makes one, for use on one thread. */
    public WindShader() {}

    /**
     * Returns the three vectors of a {@code PetrichorWind}, in order, for a world's wind now around a point in metres. The
     * next call fills the same array again, and none allocates.
     */
    public float[] uniformsAt(WeatherWorld world, double x, double y, double z) {
        Require.point(x, y, z);
        uniforms.set(world, x, y, z);
        return uniforms.floats();
    }
}
