package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.device.SceneCopy;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.ScenePass;
import dev.petrichor.render.internal.frame.ViewCamera;
import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.render.internal.glsl.TextureRegion;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import java.util.logging.Logger;

/**
 * What level water mirrors. Rays are traced over the depth of one frame's solid scene, before its rain, and the next
 * frame's surfaces read them, since a forward renderer has no depth until they have been drawn.
 */
public final class ScreenReflections {
    private static final Logger LOG = Logger.getLogger(ScreenReflections.class.getName());

    // Each side of both regions is a whole number of texels at any multiple of one over this.
    private static final int PARTS = 128;
    // A picture this small is traced for every pixel.
    private static final float FEWEST_TEXELS = 192;
    // A longer step of the camera is a cut, after which the last frame shows something else.
    private static final double LONGEST_STEP_METRES = 5;

    static final class Uniforms extends UniformBlock {
        /** The most that a film smears, each way, in heights of the picture. */
        @InGlsl
        static final double WIDEST_SMEAR = 0.25;

        /** The texels that were traced. */
        final Uniform size = vec2();
        /** The way up on the screen. */
        final Uniform up = vec2();

        final Uniform steps = scalar();

        Uniforms() {
            super("Reflections");
        }
    }

    private final Uniforms uniforms = new Uniforms();
    private final ViewCamera seenBy = new ViewCamera();
    private final Frame frame;
    private final WaterUniforms water;
    private final float share;
    private final GpuTexture traced;
    private final ScenePass trace;
    private final Pass sharp;
    private final Pass smeared;

    // Where the scene's origin was in the world.
    private double originX;
    private double originZ;
    private int partsAcross;
    private int partsUp;
    private boolean wanted;
    private boolean hasRays;
    private boolean warned;

    ScreenReflections(Frame frame, WaterUniforms water, Detail detail) {
        this.frame = frame;
        this.water = water;
        share = detail.reflectionShare;
        TextureRegion largest = TargetLayout.SHARP_REGION;
        traced = frame.device.createTexture(
                largest.width(), largest.height(), GpuTexture.Format.RGBA8, GpuTexture.Sampling.NEAREST, null);
        trace = new ScenePass(
                frame.device,
                "water/ReflectionTrace.frag",
                DrawMode.REPLACE,
                pass -> pass.uses(frame.uniforms, water, uniforms));
        sharp = blur("");
        smeared = blur("#define SMEARED\n");
        uniforms.steps.set(detail.reflectionSteps);
    }

    private Pass blur(String defines) {
        return Pass.screen(frame.device, "water/ReflectionBlur.frag", defines, DrawMode.REPLACE)
                .uses(water, uniforms)
                .reads("g_Traced", traced);
    }

    /** Says whether the coming frame is to be traced. The last one is forgotten. */
    void setWanted(boolean value) {
        wanted = value;
        hasRays = false;
    }

    public boolean isWanted() {
        return wanted;
    }

    /** Traces what the frame's draw camera has just seen. It leaves the device with another target. */
    public void trace() {
        GpuTexture color = frame.device.copy(SceneCopy.COLOR);
        GpuTexture depth = frame.device.copy(SceneCopy.DEPTH);
        if (color == null || depth == null) {
            if (!warned) {
                LOG.warning("The driver cannot copy the picture and its depth, so water mirrors only the sky.");
            }
            warned = true;
            return;
        }
        seenBy.copy(frame.drawCamera);
        originX = frame.origin.x();
        originZ = frame.origin.z();
        partsAcross = parts(seenBy.viewport.z(), traced.width());
        partsUp = parts(seenBy.viewport.w(), traced.height());
        int width = traced.width() / PARTS * partsAcross;
        int height = traced.height() / PARTS * partsUp;
        uniforms.size.set(width, height);
        uniforms.up.set(Math.sin(seenBy.roll()), Math.cos(seenBy.roll()));
        frame.device.setTarget(traced, 0, 0, width, height);
        hasRays = trace.draw(seenBy, color, depth);
    }

    private int parts(float pixels, int most) {
        float texels = Math.max(share * pixels, Math.min(pixels, FEWEST_TEXELS));
        return Math.max(1, Math.min(PARTS, (int) Math.ceil(PARTS * texels / most)));
    }

    /** Draws the last frame's rays into the target, and tells this frame's surfaces where to find theirs. */
    void draw(GpuTexture target) {
        // The rays were packed by the last frame's sky. A flash then brightens them at once, as it does the scene.
        water.reflectionMiddle.set(0.1 + 1.5 * frame.uniforms.horizon.y());
        if (!hasRays || !reproject()) {
            water.reflectionShare.set(0, 0);
            return;
        }
        water.reflectionShare.set(partsAcross / (double) PARTS, partsUp / (double) PARTS);
        drawInto(sharp, target, TargetLayout.SHARP_REGION);
        drawInto(smeared, target, TargetLayout.SMEARED_REGION);
    }

    private void drawInto(Pass pass, GpuTexture target, TextureRegion region) {
        pass.drawInto(
                target,
                region.left(),
                region.bottom(),
                region.width() / PARTS * partsAcross,
                region.height() / PARTS * partsUp);
    }

    /**
     * Works out where a point was on the last screen, and returns false after a cut. The camera's step forward is left
     * out: a car that it chases has made that step too, and keeps its reflection under it. All else is then a frame
     * late, which does not show on what rushes past.
     */
    private boolean reproject() {
        ViewCamera now = frame.camera;
        double x = originX - frame.origin.x() + seenBy.position.x();
        double y = seenBy.position.y();
        double z = originZ - frame.origin.z() + seenBy.position.z();
        double stepX = now.position.x() - x;
        double stepY = now.position.y() - y;
        double stepZ = now.position.z() - z;
        if (!now.isParallel()) {
            double longest = LONGEST_STEP_METRES * frame.unitsPerMetre;
            if (stepX * stepX + stepY * stepY + stepZ * stepZ > longest * longest) {
                return false;
            }
            double level = now.ahead(0) * now.ahead(0) + now.ahead(2) * now.ahead(2);
            double forward = (stepX * now.ahead(0) + stepZ * now.ahead(2)) / Math.max(level, 0.1);
            x += forward * now.ahead(0);
            z += forward * now.ahead(2);
        }
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 3; column++) {
                water.toReflection.setEntry(row, column, seenBy.offsetToClip(row, column));
            }
            water.toReflection.setEntry(
                    row,
                    3,
                    seenBy.offsetToClip(row, 3)
                            - seenBy.offsetToClip(row, 0) * frame.drawOrigin.x(x)
                            - seenBy.offsetToClip(row, 1) * y
                            - seenBy.offsetToClip(row, 2) * frame.drawOrigin.z(z));
        }
        return true;
    }
}
