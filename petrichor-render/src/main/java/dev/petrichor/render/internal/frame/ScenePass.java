package dev.petrichor.render.internal.frame;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** A pass that reads the game's colour and depth, sample by sample. */
public final class ScenePass {
    static final class Uniforms extends UniformBlock {
        /** The corner and the size of the viewport, in shares of the textures. */
        final Uniform part = vec4();
        /**
         * Water that wrote no depth: its centre, measured from the camera, and its radius. That is negative for half the
         * side of a square, and 0 for none.
         */
        final Uniform water = vec4();

        final Uniform samples = scalar();

        Uniforms() {
            super("Scene");
        }
    }

    private final Uniforms uniforms = new Uniforms();
    private final Device device;
    private final String fragment;
    private final DrawMode mode;
    private final Consumer<Pass> setUp;
    // A variant for each choice of textures with one sample or several.
    private final @Nullable Pass[] variants = new Pass[4];
    private final ObjIntConsumer<GpuProgram> frameSender = this::sendFrame;
    private @Nullable Frame frame;

    public ScenePass(Device device, String fragment, DrawMode mode, Consumer<Pass> setUp) {
        this.device = device;
        this.fragment = fragment;
        this.mode = mode;
        this.setUp = setUp;
    }

    /** Lends it a frame's uniforms and atlas, or none for null. */
    public void setFrame(@Nullable Frame lent) {
        frame = lent;
    }

    private void sendFrame(GpuProgram program, int unit) {
        if (frame != null) {
            frame.sendTo(program);
            program.setTexture(Frame.ATLAS, unit, frame.atlas);
        }
    }

    public void setWater(float x, float y, float z, float radius) {
        uniforms.water.set(x, y, z, radius);
    }

    /** Draws nothing, and returns false, without both textures. */
    public boolean draw(ViewCamera camera, @Nullable GpuTexture color, @Nullable GpuTexture depth) {
        if (color == null || depth == null) {
            return false;
        }
        int variant = (color.samples() > 1 ? 1 : 0) + (depth.samples() > 1 ? 2 : 0);
        Pass pass = variants[variant];
        if (pass == null) {
            String defines = (color.samples() > 1 ? "#define MULTISAMPLED_COLOR\n" : "")
                    + (depth.samples() > 1 ? "#define MULTISAMPLED_DEPTH\n" : "");
            pass = Pass.screen(device, fragment, defines, mode).uses(uniforms, camera);
            setUp.accept(pass);
            variants[variant] = pass;
        }
        camera.writePartOf(color, uniforms.part);
        uniforms.samples.set(color.samples());
        pass.reads("g_SceneColor", color).reads("g_SceneDepth", depth).drawWith(frameSender);
        return true;
    }
}
