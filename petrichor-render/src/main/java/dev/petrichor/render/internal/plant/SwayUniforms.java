package dev.petrichor.render.internal.plant;

import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;

/** What {@code SwayVertex.glsl} reads in one draw of a plant. */
public final class SwayUniforms extends UniformBlock {

    // The members of a PetrichorPlant.
    final Uniform response = vec3();
    final Uniform stemPhases = vec3();
    final Uniform leafPhases = vec3();
    /** The point that shaders measure from. It is near the viewer, where floats must be at their best. */
    final Uniform anchor = vec3();
    /** One unit of the rig's height, in the mesh's space. */
    final Uniform up = vec3();

    final Uniform metresPerUnit = scalar();
    /** The share of the wind, or -1 where each vertex or instance has its own. */
    final Uniform share = scalar();

    final Uniform pushCount = scalar();

    SwayUniforms() {
        super("Sway");
    }
}
