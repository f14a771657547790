package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.render.internal.snow.SnowSurface;
import dev.petrichor.render.internal.survey.GroundSurvey;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The three nested squares of the target that hold the ground's ripples and hollows, or the shape of its snow, each anchored in the world. */
final class GroundLevels {
    private static final float[] EXTENT_METRES = {8, 24, 72};
    // A level lies this share of its extent ahead of the viewer, where it is seen.
    private static final float LEAD = 0.27f;

    /** Places are pattern coordinates, and lengths metres. */
    static final class Uniforms extends UniformBlock {
        final Uniform centre = vec2();
        final Uniform extent = scalar();
        final Uniform texel = scalar();
        final Uniform viewer = vec2();
        /** The most samples of the ripple sheet. */
        final Uniform layers = scalar();

        final Uniform hasWaves = scalar();
        /** The first texel of the hollows. */
        final Uniform hollowsCorner = vec2();

        final Uniform hollowsPerMetre = scalar();

        Uniforms() {
            super("Ground");
        }
    }

    // A holder, so that it is worked out once and only if it is needed.
    private static final class Sheet {
        static final ByteBuffer TEXELS = RippleSheet.texels();
    }

    private final Uniforms uniforms = new Uniforms();
    private final Frame frame;
    private final WaterUniforms water;
    private final GpuTexture sheet;
    private final DataTexture hollows;
    private final Pass pass;
    private final Pass still;
    private final int rippleLayers;
    private double hollowsX;
    private double hollowsZ;
    private int turn;
    private boolean wasWet;

    GroundLevels(Frame frame, WaterUniforms water, int rippleLayers) {
        this.frame = frame;
        this.water = water;
        this.rippleLayers = rippleLayers;
        Device device = frame.device;
        sheet = device.createTexture(
                RippleSheet.SIDE, RippleSheet.SIDE, GpuTexture.Format.RGBA8, GpuTexture.Sampling.LINEAR, Sheet.TEXELS);
        hollows = DataTexture.ofBytes(device, GroundSurvey.HOLLOWS_SIDE);
        String defines = "#define PETRICHOR_RIPPLE_LAYERS " + rippleLayers + "\n";
        pass = Pass.screen(device, "water/Ground.frag", defines, DrawMode.REPLACE)
                .uses(water, uniforms)
                .reads("g_Sheet", sheet)
                .reads("g_Hollows", hollows.texture());
        still = Fill.with(device, Fill.NO_TILT, Fill.NO_TILT, Fill.NO_TILT);
        uniforms.hollowsPerMetre.set(1);
    }

    void receive(GroundSurvey survey) {
        hollows.fill(survey.hollows.bytes);
        hollowsX = survey.hollows.x / frame.unitsPerMetre;
        hollowsZ = survey.hollows.z / frame.unitsPerMetre;
        uniforms.hollowsPerMetre.set(frame.unitsPerMetre / survey.hollows.step);
    }

    /** Says what the water's squares show. The waves are null while the water is still. */
    void setWater(@Nullable GpuTexture waves, boolean rings) {
        Viewer viewer = frame.viewer;
        float viewerX = water.patternX(frame, viewer.x());
        float viewerZ = water.patternZ(frame, viewer.z());
        pass.reads("g_Waves", waves != null ? waves : sheet);
        uniforms.viewer.set(viewerX, viewerZ);
        uniforms.layers.set(rings ? rippleLayers : 0);
        uniforms.hasWaves.set(waves != null);
        uniforms.hollowsCorner.set(viewerX + hollowsX - viewer.metresX(), viewerZ + hollowsZ - viewer.metresZ());
    }

    /**
     * Draws the nearest level, and the others in turn. At their distance nobody sees that they run more slowly.
     *
     * @param wet false for ground with no ripples or hollows, which is quick to draw
     * @param snow null for none
     */
    void draw(GpuTexture target, int side, boolean wet, @Nullable SnowSurface snow, boolean all) {
        // Tracks need the farthest level to be finer than ripples do.
        int farthest = snow != null ? side : side / 2;
        boolean changed = side != water.ground[0].w()
                || farthest != water.ground[2].w()
                || wet != wasWet
                || (snow != null) != (water.snowShaped.x() > 0);
        wasWet = wet;
        water.snowShaped.set(snow != null);
        turn = (turn + 1) % 4;
        for (int level = 0; level < EXTENT_METRES.length; level++) {
            int texels = level == 2 ? farthest : side;
            double texel = EXTENT_METRES[level] / texels;
            double lead = frame.camera.isParallel() ? 0 : LEAD * EXTENT_METRES[level];
            // Whole texels of the world, or the rings would crawl as the viewer moves.
            double sceneX = snapped(0, lead * frame.camera.ahead(0), texel) - frame.origin.x();
            double sceneZ = snapped(2, lead * frame.camera.ahead(2), texel) - frame.origin.z();
            float x = frame.drawOrigin.x(sceneX);
            float z = frame.drawOrigin.z(sceneZ);
            Uniform place = water.ground[level];
            boolean left = Math.max(Math.abs(x - place.x()), Math.abs(z - place.y())) * place.z() > 0.05f * texels;
            if (all || changed || left || isDue(level, wet)) {
                place.set(x, z, 1 / (texel * frame.unitsPerMetre), texels);
                uniforms.centre.set(water.patternX(frame, sceneX), water.patternZ(frame, sceneZ));
                uniforms.extent.set(EXTENT_METRES[level]);
                uniforms.texel.set(texel);
                (wet ? pass : still)
                        .drawInto(target, level * side, TargetLayout.GROUND_REGION.bottom(), texels, texels);
                if (snow != null) {
                    float extent = EXTENT_METRES[level] * frame.unitsPerMetre;
                    snow.draw(target, level * side, TargetLayout.SNOW_REGION.bottom(), texels, x, z, extent);
                }
            }
        }
    }

    /** Snow changes more slowly than rings spread. */
    private boolean isDue(int level, boolean wet) {
        return level == 0 || (wet ? level % 2 == turn % 2 : 2 * level - 1 == turn);
    }

    /** Returns a coordinate in the world, near the viewer or near what a parallel camera looks at. */
    private double snapped(int axis, double lead, double texel) {
        double ofViewer = axis == 0 ? frame.viewer.metresX() : frame.viewer.metresZ();
        double metres = frame.camera.isParallel() ? frame.focus[axis] / frame.unitsPerMetre : ofViewer;
        return Math.rint((metres + lead) / texel) * texel * frame.unitsPerMetre;
    }
}
