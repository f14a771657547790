package dev.petrichor.render.internal.surface;

import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;

/** One draw's surface. A flag is 0 or 1. */
public final class DrawUniforms extends UniformBlock {
    /** A tree shelters where it rests. Its surfaces look for rain this far out, or they would sway into their own shadow. */
    public static final float SWAY_METRES = 0.15f;

    // As SurfaceSetting has them.
    public final Uniform wetResponse = scalar();
    public final Uniform porosity = scalar();
    public final Uniform snowResponse = scalar();
    public final Uniform foliage = scalar();

    /** One over the number of light passes, each of which adds its share of what the weather adds. */
    public final Uniform passShare = scalar();
    /** For materials that state none in their shader. */
    public final Uniform roughness = scalar();

    public final Uniform seenThrough = scalar();
    /** Terrain's levels of detail stray from the heights that shelter. */
    public final Uniform terrain = scalar();
    /** How far a plant may have swayed from where it shelters, in world units. */
    public final Uniform swayReach = scalar();

    /** Whether it is one of the meshes that give snow its thickness, and whether such meshes may lie on it. */
    public final Uniform isDrift = scalar();

    public final Uniform hasDrifts = scalar();

    /** The exposure that a moving thing carries with it, and how far that takes the place of the map's. */
    final Uniform carriedExposure = scalar();

    final Uniform carriedWeight = scalar();
    /** Whether it is large enough to have an inside. */
    final Uniform roomy = scalar();

    /** The share of lying snow that it holds. */
    final Uniform snowKept = scalar();

    final Uniform hasMoved = scalar();
    /** 0 where no puddle may lie. */
    final Uniform pools = scalar();
    /** The cosine and sine of its turn about Y, back to how it stood. */
    final Uniform turn = vec2();
    /** From the mesh to pattern coordinates, as it stood before it first moved. */
    final Uniform rest = mat4();

    /** Starts as a still surface with the default settings. */
    public DrawUniforms() {
        super("Draw");
        wetResponse.set(1);
        porosity.set(-1);
        snowResponse.set(1);
        passShare.set(1);
        MovingSurface.STANDING.write(this, false);
    }

    /** A Phong material is as smooth as its highlight is tight, and rough if it has none. */
    public static float phongRoughness(boolean shines, float shininess) {
        return shines ? (float) Math.sqrt(Math.sqrt(2 / (Math.max(0, shininess) + 2))) : 0.85f;
    }

    /** Keeps a draw dry whatever the weather. */
    public void keepDry() {
        carriedExposure.set(0);
        carriedWeight.set(1);
    }
}
