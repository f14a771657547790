package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.LastFrame;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.ViewCamera;
import dev.petrichor.render.internal.glsl.TextureRegion;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;

/** Draws the picture that level water mirrors, for the bearings that the camera sees. */
final class MirrorMap {
    // Ripples turn rays a little beyond the picture's edge. The span also goes in steps of this, to keep the map still.
    private static final float MARGIN = 0.125f;
    private static final int SMEAR_TAPS = 8;
    private static final float PUDDLE_ROUGHNESS = 0.03f;
    private static final float FILM_ROUGHNESS = 0.24f;

    static final class Uniforms extends UniformBlock {
        /** The places at which the skyline is looked for along each ray. */
        final Uniform horizonSteps = scalar();
        /** The reads of the last frame for each texel. */
        final Uniform taps = scalar();

        final Uniform roughness = scalar();

        Uniforms() {
            super("Mirror");
        }
    }

    private final Uniforms uniforms = new Uniforms();
    private final Frame frame;
    private final WaterUniforms water;
    private final LastFrame lastFrame;
    private final GpuTexture horizon;
    private final Pass findHorizon;
    private final Pass mirror;
    private float eyeHeight;

    MirrorMap(Frame frame, WaterUniforms water, LastFrame lastFrame, GpuTexture floors, int horizonSteps) {
        this.frame = frame;
        this.water = water;
        this.lastFrame = lastFrame;
        TextureRegion half = TargetLayout.SMEARED_REGION;
        horizon = frame.device.createTexture(
                half.width(), half.height(), GpuTexture.Format.RGBA8, GpuTexture.Sampling.LINEAR, null);
        findHorizon = pass("water/Horizon.frag", floors);
        mirror = pass("water/Mirror.frag", floors).uses(lastFrame).reads("g_Horizon", horizon);
        uniforms.horizonSteps.set(horizonSteps);
    }

    private Pass pass(String fragment, GpuTexture floors) {
        return frame.share(Pass.screen(frame.device, fragment))
                .uses(frame.camera, water, uniforms)
                .reads(FloorMemory.FLOORS, floors);
    }

    /** The scale, in sixteenths up to 1, is the share of each region's sides that is used. */
    void draw(GpuTexture target, float scale, boolean evenIfUnmoved) {
        ViewCamera camera = frame.camera;
        if (camera.isParallel()) {
            // Its rays share no eye, so water mirrors an open sky.
            water.mirrorSpan.set(0);
            return;
        }
        int width = (int) (TargetLayout.SHARP_REGION.width() * scale);
        int height = (int) (TargetLayout.SHARP_REGION.height() * scale);
        float span = span(camera);
        float column = 2 * span / width;
        float bearing = Math.round((float) Math.atan2(camera.ahead(2), camera.ahead(0)) / column) * column;
        float x = frame.drawOrigin.x(camera.position.x());
        float z = frame.drawOrigin.z(camera.position.z());
        boolean moved = water.mirrorEye.x() != x || water.mirrorEye.y() != z || eyeHeight != camera.position.y();
        boolean turned = water.mirrorBearing.x() != bearing || water.mirrorSpan.x() != span;
        if (evenIfUnmoved || moved || turned || water.mirrorScale.x() != scale) {
            water.mirrorEye.set(x, z);
            water.mirrorBearing.set(bearing);
            water.mirrorSpan.set(span);
            water.mirrorScale.set(scale);
            eyeHeight = camera.position.y();
            findHorizon.drawInto(horizon, 0, 0, width / 2, height / 2);
        }
        GpuTexture last = lastFrame.seenFrom(frame);
        mirror.reads("g_LastFrame", last != null ? last : horizon);
        uniforms.taps.set(1);
        uniforms.roughness.set(PUDDLE_ROUGHNESS);
        mirror.drawInto(target, TargetLayout.SHARP_REGION.left(), 0, width, height);
        uniforms.taps.set(SMEAR_TAPS);
        uniforms.roughness.set(FILM_ROUGHNESS);
        mirror.drawInto(target, TargetLayout.SMEARED_REGION.left(), 0, width / 2, height / 2);
    }

    private static float span(ViewCamera camera) {
        float aheadX = camera.ahead(0);
        float aheadZ = camera.ahead(2);
        double widest = 0;
        for (int corner = 0; corner < 4; corner++) {
            int across = 2 * (corner % 2) - 1;
            int along = 2 * (corner / 2) - 1;
            float x = aheadX + across * camera.toSide(0) + along * camera.toTop(0);
            float z = aheadZ + across * camera.toSide(2) + along * camera.toTop(2);
            float forward = x * aheadX + z * aheadZ;
            widest = Math.max(widest, forward > 0 ? Math.atan2(Math.abs(x * aheadZ - z * aheadX), forward) : Math.PI);
        }
        return (float) Math.min(2 * Math.PI, MARGIN * Math.ceil(2 * widest / MARGIN + 1.5));
    }
}
