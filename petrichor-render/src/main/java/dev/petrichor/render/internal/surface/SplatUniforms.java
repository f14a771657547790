package dev.petrichor.render.internal.surface;

import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;

/** The layers of an engine's terrain, which one draw blends by its splat maps. */
public final class SplatUniforms extends UniformBlock {
    public static final int LAYERS = 12;

    /** Each one's wet response, porosity, snow response and foliage. A response below 0 is no layer. */
    public final Uniform[] layer = vec4s(LAYERS);

    public SplatUniforms() {
        super("Splat");
    }
}
