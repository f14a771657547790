package dev.petrichor.render.internal.frame;

import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.device.SceneCopy;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The solid scene as it was last drawn, for water to mirror. It is copied before the rain, which is not mirrored. */
public final class LastFrame extends UniformBlock {
    private static final Logger LOG = Logger.getLogger(LastFrame.class.getName());

    /** Takes a point that is measured from the present eye to the copy's clip space. */
    final Uniform toClip = mat4();
    /** The corner and the size of the viewport's part of the copy, which on a split screen holds others too. */
    final Uniform part = vec4();
    /** 1 if there is a copy. */
    final Uniform exists = scalar();

    private final float[] shift = new float[4];
    // Where the eye was in the world.
    private double eyeX;
    private double eyeY;
    private double eyeZ;
    private @Nullable GpuTexture color;
    private boolean wanted;
    private boolean warned;

    public LastFrame() {
        super("LastFrame");
    }

    /** Says whether the coming frame is to be copied. The last one is forgotten. */
    public void setWanted(boolean value) {
        wanted = value;
        color = null;
    }

    public boolean isWanted() {
        return wanted;
    }

    /** Copies what the frame's draw camera has seen. */
    public void copy(Frame frame) {
        ViewCamera camera = frame.drawCamera;
        color = frame.device.copy(SceneCopy.COLOR);
        if (color != null) {
            writePart(camera, color, part);
        } else if (!warned) {
            warned = true;
            LOG.warning("The driver cannot copy the picture into a texture, so water mirrors no colours.");
        }
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 3; column++) {
                toClip.setEntry(row, column, camera.offsetToClip(row, column));
            }
            shift[row] = camera.offsetToClip(row, 3);
        }
        eyeX = frame.origin.x() + camera.position.x();
        eyeY = camera.position.y();
        eyeZ = frame.origin.z() + camera.position.z();
    }

    /** Writes the corner and the size of a camera's viewport, in shares of a copy of its target. */
    public static void writePart(ViewCamera camera, GpuTexture copy, Uniform out) {
        Uniform viewport = camera.viewport;
        out.set(
                viewport.x() / copy.width(),
                viewport.y() / copy.height(),
                viewport.z() / copy.width(),
                viewport.w() / copy.height());
    }

    /** Readies the uniforms for the frame's camera, and returns the copy, or null if the last frame was not copied. */
    public @Nullable GpuTexture seenFrom(Frame frame) {
        double x = frame.camera.position.x() + frame.origin.x() - eyeX;
        double y = frame.camera.position.y() - eyeY;
        double z = frame.camera.position.z() + frame.origin.z() - eyeZ;
        for (int row = 0; row < 4; row++) {
            toClip.setEntry(
                    row,
                    3,
                    shift[row] + toClip.entry(row, 0) * x + toClip.entry(row, 1) * y + toClip.entry(row, 2) * z);
        }
        exists.set(color != null);
        return color;
    }
}
