package dev.petrichor.render.internal.terrain;

import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.terrain.Terrain;

/** The factors of each of a terrain's layers, for {@code Terrain.glsl}. */
public final class TerrainUniforms extends UniformBlock {
    /** The base colour, and the strength of occlusion. */
    public final Uniform[] tint = vec4s(Terrain.MOST_LAYERS);
    /** The scales of the normal's X and Y, then roughness and metalness. */
    public final Uniform[] finish = vec4s(Terrain.MOST_LAYERS);
    /** Repeats for each unit of the terrain, and porosity. */
    public final Uniform[] ground = vec4s(Terrain.MOST_LAYERS);

    public TerrainUniforms() {
        super("Layers");
    }
}
