package dev.petrichor.render.internal.frame;

import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;

/** What surfaces and particles know of a frame. Places are in world units from {@link #origin}, and colours linear. */
public final class FrameUniforms extends UniformBlock {
    public final Uniform viewer = vec3();
    public final Uniform unitsPerMetre = scalar();
    /** The {@link DrawOrigin}, in the scene. */
    public final Uniform origin = vec3();
    /** From 0 to 1. It scales all that the weather draws, so that the weather can fade in. */
    public final Uniform presence = scalar();

    public final Uniform zenith = vec3();
    public final Uniform cloudCover = scalar();
    public final Uniform horizon = vec3();
    /** The height of a sea or a lake. */
    public final Uniform waterLevel = scalar();

    /** The first node of the regional water's grid, along X and Z. */
    public final Uniform gridCorner = vec2();
    /** That node's column and row on the world's lattice, modulo 64. */
    public final Uniform gridPhase = vec2();

    public final Uniform gridNodesPerUnit = scalar();
    /** 1 if there are tiles that are finer than the grid. */
    public final Uniform hasTiles = scalar();
    /** Whether any of the regional water has deep snow, ice or frost. */
    public final Uniform hasWinter = scalar();

    public final Uniform snowLine = scalar();
    /** 1 to draw particles white and unlit. */
    public final Uniform plainParticles = scalar();

    /** Of rain and snow together, at the viewer. */
    public final Uniform intensity = scalar();

    /** Which particles a draw is for: -1 those behind blended surfaces or clear of them, 1 those before them, and 0 all. */
    public final Uniform sideOfGlass = scalar();
    /** How far the viewer is indoors, from 0 to 1. */
    public final Uniform indoors = scalar();
    /** The light of a flash that the game's lights have been spared, since the viewer is indoors. */
    public final Uniform flash = vec3();
    /** 1 on a driver that misplaces the pixels of a clipped triangle. */
    final Uniform misplacesPixels = scalar();

    public FrameUniforms() {
        super("Frame");
    }
}
