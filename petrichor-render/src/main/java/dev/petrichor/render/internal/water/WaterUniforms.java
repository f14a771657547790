package dev.petrichor.render.internal.water;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.render.internal.frame.DrawOrigin;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.WetLook;
import java.util.function.Predicate;

/** What materials and the water's passes know of the water. Places are in world units from the draw origin. */
public final class WaterUniforms extends UniformBlock {
    /** The metres after which every pattern repeats along X and Z, and the seconds after which the clock does. */
    public static final double PERIOD = 1024;

    /** A place near the viewer, and its pattern coordinates. */
    final Uniform anchor = vec2();

    final Uniform anchorPattern = vec2();
    final Uniform rain = scalar();
    /** How much water is running off things. It outlasts the rain. */
    final Uniform runoff = scalar();

    final Uniform clock = scalar();
    /** 0 while the floors' memory is known to have settled. */
    final Uniform remembering = scalar();

    // 1 for an effect that is on.
    final Uniform absorption = scalar();
    final Uniform beads = scalar();
    final Uniform puddles = scalar();
    final Uniform ripples = scalar();
    final Uniform streaks = scalar();
    final Uniform snow = scalar();
    /** Snow's colour and roughness. */
    final Uniform snowLook = vec4();

    /** Each level of the ground: its centre's X and Z, its texels per world unit, and its side in texels. */
    final Uniform[] ground = vec4s(3);

    /** The first column of the surveyed floors. */
    final Uniform floorsCorner = vec2();

    final Uniform floorsPerUnit = scalar();
    /** The height that the memory stores as 128. */
    final Uniform memoryHeight = scalar();

    /** The share of each side of the reflections' regions that is in use, or 0 while there are none. */
    final Uniform reflectionShare = vec2();
    /** From a place to the clip space in which they were traced. */
    final Uniform toReflection = mat4();
    /** The brightness that they store as 0.7. */
    final Uniform reflectionMiddle = scalar();

    /** The art direction's factor on the shine of a film. */
    final Uniform gloss = scalar();

    /** 1 while the snow's squares are drawn. */
    final Uniform snowShaped = scalar();
    /** The steady wind, in m/s. */
    final Uniform wind = vec2();

    WaterUniforms() {
        super("Water");
    }

    void follow(Frame frame) {
        // Coarse steps, so that the rounding of a pattern coordinate seldom changes.
        float step = 64 * frame.unitsPerMetre;
        DrawOrigin origin = frame.drawOrigin;
        anchor.set(
                Math.round(origin.x(frame.viewer.x()) / step) * step,
                Math.round(origin.z(frame.viewer.z()) / step) * step);
        anchorPattern.set(
                Math.IEEEremainder((origin.worldX() + anchor.x()) / frame.unitsPerMetre, PERIOD),
                Math.IEEEremainder((origin.worldZ() + anchor.y()) / frame.unitsPerMetre, PERIOD));
    }

    /** Returns the pattern coordinate of a place in the scene, near the viewer. */
    float patternX(Frame frame, double sceneX) {
        return (frame.drawOrigin.x(sceneX) - anchor.x()) / frame.unitsPerMetre + anchorPattern.x();
    }

    float patternZ(Frame frame, double sceneZ) {
        return (frame.drawOrigin.z(sceneZ) - anchor.y()) / frame.unitsPerMetre + anchorPattern.y();
    }

    void setLook(Predicate<SurfaceEffect> enabled, WetLook look, ArtDirection art) {
        absorption.set(enabled.test(SurfaceEffect.ABSORPTION));
        beads.set(enabled.test(SurfaceEffect.BEADS));
        // This scales the level. Measured on flat ground, the area grows about as the level to the power of 1.6.
        puddles.set(enabled.test(SurfaceEffect.PUDDLES) ? Math.pow(art.get(ArtControl.PUDDLE_COVER), 1 / 1.6) : 0);
        gloss.set(art.get(ArtControl.GLOSS));
        ripples.set(enabled.test(SurfaceEffect.RIPPLES));
        streaks.set(enabled.test(SurfaceEffect.STREAKS));
        snow.set(enabled.test(SurfaceEffect.SNOW));
        snowLook.set(look.snowRed(), look.snowGreen(), look.snowBlue(), 1 - look.snowSmoothness());
    }
}
