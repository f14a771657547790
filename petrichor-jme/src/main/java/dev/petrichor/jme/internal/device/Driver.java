package dev.petrichor.jme.internal.device;

import com.jme3.renderer.Caps;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.RendererException;
import com.jme3.renderer.opengl.GL;
import com.jme3.renderer.opengl.GLExt;
import com.jme3.renderer.opengl.GLFbo;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.internal.scene.EngineFields;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Finds out by trying what the driver can do, where the engine's capabilities are wrong or say nothing. */
public final class Driver {
    // There is one flag for each kind of error. A lost context may report errors for ever.
    private static final int MOST_ERRORS = 8;
    // ES has these, and a core profile does not.
    private static final int GL_RED_BITS = 0x0D52;
    private static final int GL_ALPHA_BITS = 0x0D55;
    private static final int GL_DEPTH_BITS = 0x0D56;
    private static final int GL_STENCIL_BITS = 0x0D57;

    private final Renderer renderer;
    private final @Nullable GL gl;
    private final @Nullable GLFbo framebuffers;
    // The engine's bindings want room for 16.
    private final IntBuffer answer = BufferUtils.createIntBuffer(16);

    public Driver(Renderer renderer) {
        this.renderer = renderer;
        gl = EngineFields.glOf(renderer);
        framebuffers = EngineFields.framebuffersOf(renderer);
    }

    /** Returns what the driver calls its renderer, or nothing if it cannot be asked. */
    public String name() {
        return gl == null ? "" : String.valueOf(gl.glGetString(GL.GL_RENDERER));
    }

    /**
     * Returns whether a target of this format can be drawn into. The engine claims floats for every ES 3 device, where
     * they are an extension. It leaves the window bound.
     */
    public boolean canDrawInto(Image.Format format, int samples) {
        FrameBuffer trial = new FrameBuffer(1, 1, samples);
        Texture2D texture = new Texture2D(1, 1, format);
        if (samples > 1) {
            trial.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(format));
        } else {
            trial.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
        }
        try {
            renderer.setFrameBuffer(trial);
            return true;
        } catch (IllegalStateException | RendererException refused) {
            takeErrors();
            return false;
        } finally {
            renderer.setFrameBuffer(null);
            GpuCopies.free(trial);
            GpuCopies.free(texture.getImage());
        }
    }

    /** Returns the samples that the bound target really has, which for a window need not be those asked for. */
    public int boundSamples(int ifUnknown) {
        return gl == null ? ifUnknown : integer(gl, GLExt.GL_SAMPLES_ARB);
    }

    /** Returns the format of the bound window's colour or depth, or null where only trying tells, as on the desktop. */
    Image.@Nullable Format windowFormat(boolean ofDepth) {
        if (gl == null || !renderer.getCaps().contains(Caps.OpenGLES30)) {
            return null;
        }
        if (ofDepth) {
            return switch (integer(gl, GL_DEPTH_BITS)) {
                case 16 -> Image.Format.Depth16;
                case 24 -> integer(gl, GL_STENCIL_BITS) > 0 ? Image.Format.Depth24Stencil8 : Image.Format.Depth24;
                default -> Image.Format.Depth32F;
            };
        }
        return switch (integer(gl, GL_RED_BITS)) {
            case 5 -> Image.Format.RGB565;
            case 10 -> Image.Format.RGB10A2;
            case 16 -> Image.Format.RGBA16F;
            // Samples are resolved only into their own format. ES cannot draw into sRGB with no alpha.
            default -> integer(gl, GL_ALPHA_BITS) == 0 && boundSamples(0) > 0 ? Image.Format.RGB8 : Image.Format.RGBA8;
        };
    }

    /** Runs some calls, and returns whether the driver took them. It waits for the driver, so it is not for each frame. */
    public boolean accepts(Runnable calls) {
        takeErrors();
        try {
            calls.run();
        } catch (IllegalStateException | RendererException refused) {
            // The engine throws for a target that is not complete, and for any error when it is debugging.
            takeErrors();
            return false;
        }
        return !takeErrors();
    }

    /**
     * Copies depth and stencil between a rectangle of the bound target and the whole of a buffer that is as large.
     * OpenGL refuses unless both have the same format, and in some cases the same samples.
     */
    public void copyDepthAndStencil(FrameBuffer buffer, int left, int bottom, boolean intoBuffer) {
        if (gl == null || framebuffers == null || !renderer.getCaps().contains(Caps.FrameBufferBlit)) {
            return;
        }
        // The window is not always number 0.
        int bound = integer(gl, GL.GL_FRAMEBUFFER_BINDING);
        int width = buffer.getWidth();
        int height = buffer.getHeight();
        int both = GL.GL_DEPTH_BUFFER_BIT | GL.GL_STENCIL_BUFFER_BIT;
        renderer.clearClipRect();
        try {
            if (intoBuffer) {
                framebuffers.glBindFramebufferEXT(GLFbo.GL_DRAW_FRAMEBUFFER_EXT, buffer.getId());
                framebuffers.glBlitFramebufferEXT(
                        left, bottom, left + width, bottom + height, 0, 0, width, height, both, GL.GL_NEAREST);
            } else {
                framebuffers.glBindFramebufferEXT(GLFbo.GL_READ_FRAMEBUFFER_EXT, buffer.getId());
                framebuffers.glBlitFramebufferEXT(
                        0, 0, width, height, left, bottom, left + width, bottom + height, both, GL.GL_NEAREST);
            }
        } finally {
            framebuffers.glBindFramebufferEXT(GLFbo.GL_FRAMEBUFFER_EXT, bound);
        }
    }

    private int integer(GL binding, int name) {
        binding.glGetInteger(name, answer.clear());
        return answer.get(0);
    }

    private boolean takeErrors() {
        int errors = 0;
        while (gl != null && errors < MOST_ERRORS && gl.glGetError() != 0) {
            errors++;
        }
        return errors > 0;
    }
}
