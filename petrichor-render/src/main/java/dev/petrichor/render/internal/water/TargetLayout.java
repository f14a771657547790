package dev.petrichor.render.internal.water;

import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.render.internal.glsl.TextureRegion;
import dev.petrichor.render.internal.survey.GroundSurvey;

/** The regions of the water target, an RGBA8 texture that is drawn before each frame in which anything is wet. */
final class TargetLayout {
    /** Four lanes of droplets, each 0.25 by 2 m, on their side: tilt across and down, mask, and whether it runs. */
    @InGlsl
    static final TextureRegion SHEET_REGION = new TextureRegion(0, 0, 1024, 512);

    /** The colour that level water shows, by its place on the last screen. */
    @InGlsl
    static final TextureRegion SHARP_REGION = new TextureRegion(SHEET_REGION.right(), 0, 640, 512);

    /** The same, drawn out up and down, for a film. */
    @InGlsl
    static final TextureRegion SMEARED_REGION = new TextureRegion(SHARP_REGION.right(), 0, 384, 256);

    /** For a floor in each column: at least this wet, at least this dry, and its height. */
    @InGlsl
    static final TextureRegion MEMORY_REGION = new TextureRegion(
            SHARP_REGION.right(), SMEARED_REGION.top(), GroundSurvey.FLOORS_SIDE, GroundSurvey.FLOORS_SIDE);

    /** Three squares of ground side by side: tilt along X and Z, a drop's impact, and the hollow. */
    @InGlsl
    static final TextureRegion GROUND_REGION = new TextureRegion(0, SHEET_REGION.top(), 2048, 680);

    /** The same squares of the snow's surface: tilt along X and Z, shade, and the height of the ground that a track is in. */
    @InGlsl
    static final TextureRegion SNOW_REGION =
            new TextureRegion(0, GROUND_REGION.top(), GROUND_REGION.width(), GROUND_REGION.height());

    private TargetLayout() {}
}
