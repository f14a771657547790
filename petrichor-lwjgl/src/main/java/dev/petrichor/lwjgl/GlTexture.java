package dev.petrichor.lwjgl;

import dev.petrichor.render.device.GpuTexture;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL32C;

/** A texture, and the framebuffer that draws into it. All but binding and deleting it needs the state to have been saved. */
final class GlTexture implements GpuTexture {
    private final int name = GL32C.glGenTextures();
    private final SavedState state;
    private final int width;
    private final int height;
    private final int samples;
    private final int format;
    private final int type;
    private int framebuffer;

    /** The format and the type are those of its texels in memory, which OpenGL checks even where there are none. */
    GlTexture(SavedState state, int width, int height, int samples, int internalFormat, int format, int type) {
        this.state = state;
        this.width = width;
        this.height = height;
        this.samples = samples;
        this.format = format;
        this.type = type;
        state.claimUnit(0);
        bind();
        if (samples > 1) {
            GL32C.glTexImage2DMultisample(
                    GL32C.GL_TEXTURE_2D_MULTISAMPLE, samples, internalFormat, width, height, true);
        } else {
            GL32C.glTexImage2D(
                    GL32C.GL_TEXTURE_2D, 0, internalFormat, width, height, 0, format, type, (ByteBuffer) null);
            sample(isDepth() ? Sampling.NEAREST : Sampling.LINEAR);
        }
    }

    static GlTexture of(
            SavedState state, int width, int height, Format format, Sampling sampling, @Nullable ByteBuffer texels) {
        int internal =
                switch (format) {
                    case R8 -> GL32C.GL_R8;
                    case RGBA8 -> GL32C.GL_RGBA8;
                    case RGBA16F -> GL32C.GL_RGBA16F;
                    case RGBA32F -> GL32C.GL_RGBA32F;
                };
        int channels = format == Format.R8 ? GL32C.GL_RED : GL32C.GL_RGBA;
        int type = format == Format.RGBA32F ? GL32C.GL_FLOAT : GL32C.GL_UNSIGNED_BYTE;
        GlTexture texture = new GlTexture(state, width, height, 1, internal, channels, type);
        if (texels != null) {
            texture.upload(0, 0, width, height, texels.duplicate().clear());
        }
        sample(sampling);
        return texture;
    }

    /** Sets how the bound texture is read. */
    private static void sample(Sampling sampling) {
        int filter = sampling == Sampling.NEAREST ? GL32C.GL_NEAREST : GL32C.GL_LINEAR;
        boolean mipmapped = sampling == Sampling.MIPMAP_REPEAT;
        int wrap = mipmapped || sampling == Sampling.LINEAR_REPEAT ? GL32C.GL_REPEAT : GL32C.GL_CLAMP_TO_EDGE;
        GL32C.glTexParameteri(GL32C.GL_TEXTURE_2D, GL32C.GL_TEXTURE_MAG_FILTER, filter);
        GL32C.glTexParameteri(
                GL32C.GL_TEXTURE_2D, GL32C.GL_TEXTURE_MIN_FILTER, mipmapped ? GL32C.GL_LINEAR_MIPMAP_LINEAR : filter);
        GL32C.glTexParameteri(GL32C.GL_TEXTURE_2D, GL32C.GL_TEXTURE_WRAP_S, wrap);
        GL32C.glTexParameteri(GL32C.GL_TEXTURE_2D, GL32C.GL_TEXTURE_WRAP_T, wrap);
        if (mipmapped) {
            GL32C.glGenerateMipmap(GL32C.GL_TEXTURE_2D);
        }
    }

    private boolean isDepth() {
        return format == GL32C.GL_DEPTH_COMPONENT || format == GL32C.GL_DEPTH_STENCIL;
    }

    private int target() {
        return samples > 1 ? GL32C.GL_TEXTURE_2D_MULTISAMPLE : GL32C.GL_TEXTURE_2D;
    }

    void bind() {
        GL32C.glBindTexture(target(), name);
    }

    void bindAsTarget() {
        boolean first = framebuffer == 0;
        framebuffer = first ? GL32C.glGenFramebuffers() : framebuffer;
        GL32C.glBindFramebuffer(GL32C.GL_FRAMEBUFFER, framebuffer);
        if (first && isDepth()) {
            int attachment =
                    format == GL32C.GL_DEPTH_STENCIL ? GL32C.GL_DEPTH_STENCIL_ATTACHMENT : GL32C.GL_DEPTH_ATTACHMENT;
            GL32C.glFramebufferTexture2D(GL32C.GL_FRAMEBUFFER, attachment, target(), name, 0);
            // Before OpenGL 4.1 a framebuffer is incomplete if it names a colour buffer that it lacks.
            GL32C.glDrawBuffer(GL32C.GL_NONE);
            GL32C.glReadBuffer(GL32C.GL_NONE);
        } else if (first) {
            GL32C.glFramebufferTexture2D(GL32C.GL_FRAMEBUFFER, GL32C.GL_COLOR_ATTACHMENT0, target(), name, 0);
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int samples() {
        return samples;
    }

    @Override
    public void upload(int left, int bottom, int columns, int rows, ByteBuffer texels) {
        state.claimUnit(0);
        bind();
        GL32C.glTexSubImage2D(GL32C.GL_TEXTURE_2D, 0, left, bottom, columns, rows, format, type, texels);
    }

    void delete() {
        GL32C.glDeleteFramebuffers(framebuffer);
        GL32C.glDeleteTextures(name);
    }
}
