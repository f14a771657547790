package dev.petrichor.render.internal.atlas;

import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.internal.exposure.DecalClearance;
import dev.petrichor.shelter.internal.exposure.Scatter;

/** What shaders need beside the atlas's texels. Places are measured from the origin that the shaders draw around. */
public final class ShelterUniforms extends UniformBlock {
    /** In texels: how far from the eye a cascade is read, across the rain and up and down. */
    @InGlsl
    static final float CASCADE_REACH = Cascade.REACH;

    @InGlsl
    static final float STRAIGHT_DOWN = Scatter.STRAIGHT_DOWN;

    @InGlsl
    static final double SOFT_PER_HEIGHT = Scatter.PER_HEIGHT;

    /** In the finest texels, as is the next. */
    @InGlsl
    static final float WIDEST_SOFT = (float) (Scatter.WIDEST_METRES / Cascade.FINEST_METRES);

    @InGlsl
    static final float DECAL_CLEARANCE = (float) (DecalClearance.METRES / Cascade.FINEST_METRES);

    @InGlsl
    static final int SLOPE_BITS = 12;

    @InGlsl
    static final double SLOPE_STEPS = 1024;

    /** The voxel at the centre of the volume. */
    final Uniform volumeCentre = vec3();

    final Uniform voxelsPerUnit = scalar();

    /** How far a true surface may lie inside the voxels of an old file. */
    final Uniform tolerance = scalar();

    /** The origin in grid coordinates. */
    final Uniform gridOrigin = vec3();

    /** 1 if any shelter moves. */
    final Uniform moving = scalar();

    /** The middle of the cascades. */
    final Uniform eye = vec3();

    /** Those of the finest cascade. */
    final Uniform texelsPerUnit = scalar();

    /** The first of the cascades that serve. */
    final Uniform finest = scalar();

    final Uniform coarsest = scalar();

    /** The steepest slope of any of those, along X and Z. */
    final Uniform steepest = vec2();

    /** How far a drop moves along X and Z for each unit that it falls. */
    final Uniform rainSlope = vec2();

    /** For each cascade: the eye's ray straight down, its height in texels above the middle, and the {@link #packed} rain. */
    final Uniform[] cascade = vec4s(Cascade.COUNT);

    ShelterUniforms() {
        super("Shelter");
    }

    /** Both slopes in one float, which holds them exactly, with Z's in the upper bits. */
    static double packed(RainDirection direction) {
        int range = 1 << SLOPE_BITS;
        return SLOPE_STEPS * direction.slopeX()
                + range / 2.0
                + range * (SLOPE_STEPS * direction.slopeZ() + range / 2.0);
    }
}
