package dev.petrichor.jme.internal.water;

import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.shelter.internal.GroundSurvey;
import dev.petrichor.surface.internal.RippleSheet;
import java.nio.ByteBuffer;

/** The three nested squares of the target that hold the ground's ripples and hollows, each anchored in the world. */
final class GroundLevels {
    static final int BOTTOM = 512;
    static final int LARGEST_SIDE = 680;

    private static final float[] EXTENT_METRES = {8, 24, 72};
    // A level lies this share of its extent ahead of the viewer, where it is seen.
    private static final float LEAD = 0.27f;

    private final WaterPass pass;
    private final WeatherFrame frame;
    private final SurfaceUniforms uniforms;
    private final Texture2D sheet = Canvas.data(Image.Format.RGBA8, RippleSheet.SIDE, RippleSheet.SIDE, Sheet.TEXELS);
    private final Texture2D hollows = Canvas.data(
            Image.Format.Luminance8,
            GroundSurvey.HOLLOWS_SIDE,
            GroundSurvey.HOLLOWS_SIDE,
            ByteBuffer.allocateDirect(GroundSurvey.HOLLOWS_SIDE * GroundSurvey.HOLLOWS_SIDE));
    private final Vector3f ahead = new Vector3f();
    private final WaterDetail detail;
    private double hollowsX;
    private double hollowsZ;
    private double hollowsStep = 1;
    private int turn;

    private static final class Sheet {
        static final ByteBuffer TEXELS = RippleSheet.texels();
    }

    GroundLevels(WaterPass.Context context, WaterDetail detail) {
        this.detail = detail;
        frame = context.frame();
        uniforms = context.uniforms();
        pass = new WaterPass(context, "Ground", 3);
        pass.define("RippleLayers", (int) detail.rippleLayers());
        pass.read("Sheet", sheet);
        pass.read("Survey", hollows);
    }

    void receive(GroundSurvey survey) {
        Canvas.fill(hollows, survey.hollows(), frame);
        hollowsX = survey.hollowsX() / uniforms.unitsPerMetre;
        hollowsZ = survey.hollowsZ() / uniforms.unitsPerMetre;
        hollowsStep = survey.hollowsStep() / uniforms.unitsPerMetre;
    }

    /** Draws the nearest level, and the others in turn. At their distance nobody sees that they run at half the rate. */
    void draw(Canvas target, Camera camera, Vector3f viewer, PuddleWaves waves, int side, boolean rings, boolean all) {
        boolean resized = side != uniforms.ground[0].w;
        camera.getDirection(ahead);
        float viewerX = uniforms.patternX(viewer.x);
        float viewerZ = uniforms.patternZ(viewer.z);
        pass.read("State", waves.hasTexture() ? waves.texture() : sheet);
        pass.values[1].set(viewerX, viewerZ, rings ? detail.rippleLayers() : 0, waves.isMoving() ? 1 : 0);
        pass.values[2].set(
                (float) (viewerX + hollowsX - uniforms.origin().metresX(viewer.x)),
                (float) (viewerZ + hollowsZ - uniforms.origin().metresZ(viewer.z)),
                (float) (1 / hollowsStep),
                0);
        turn ^= 1;
        for (int level = 0; level < EXTENT_METRES.length; level++) {
            int texels = level == 2 ? side / 2 : side;
            double texel = EXTENT_METRES[level] / texels;
            double lead = LEAD * EXTENT_METRES[level];
            // Whole texels of the world, or the rings would crawl as the viewer moves.
            double sceneX = snapped(viewer.x, uniforms.origin().metresX(viewer.x), lead * ahead.x, texel);
            double sceneZ = snapped(viewer.z, uniforms.origin().metresZ(viewer.z), lead * ahead.z, texel);
            float x = uniforms.drawOrigin().x(sceneX);
            float z = uniforms.drawOrigin().z(sceneZ);
            Vector4f place = uniforms.ground[level];
            boolean left = Math.max(Math.abs(x - place.x), Math.abs(z - place.y)) * place.z > 0.05f * texels;
            if (all || resized || left || level == 0 || level % 2 == turn) {
                place.set(x, z, (float) (1 / (texel * uniforms.unitsPerMetre)), texels);
                pass.values[0].set(
                        uniforms.patternX(sceneX), uniforms.patternZ(sceneZ), EXTENT_METRES[level], (float) texel);
                pass.draw(target, level * side, BOTTOM, texels, texels);
            }
        }
    }

    private double snapped(float units, double metres, double lead, double texel) {
        return units + (Math.rint((metres + lead) / texel) * texel - metres) * uniforms.unitsPerMetre;
    }

    void dispose() {
        pass.dispose();
        GpuCopies.free(sheet.getImage());
        GpuCopies.free(hollows.getImage());
    }
}
