package dev.petrichor.gdx.internal.device;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.GLTexture;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.gl.TargetFormat;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A texture, and the framebuffer that draws into it. Both are made at their first use in each context. */
public final class GdxTexture extends GLTexture implements GpuTexture {
    final int internalFormat;

    private final GdxDevice device;
    private final int width;
    private final int height;
    private final Sampling sampling;
    private final @Nullable ByteBuffer texels;
    private int context = -1;
    private int framebuffer;

    /** The texels, if there are any, stay valid. */
    public GdxTexture(
            GdxDevice device,
            int width,
            int height,
            int internalFormat,
            Sampling sampling,
            @Nullable ByteBuffer texels) {
        super(GL30.GL_TEXTURE_2D, 0);
        this.device = device;
        this.width = width;
        this.height = height;
        this.internalFormat = internalFormat;
        this.sampling = sampling;
        this.texels = texels;
    }

    /** Makes it in this context, if that is still to be done. */
    GdxTexture current() {
        if (context != device.context()) {
            context = device.context();
            device.begin();
            reload();
            device.end();
        }
        return this;
    }

    @Override
    protected void reload() {
        GL30 gl = Gdx.gl30;
        glHandle = gl.glGenTexture();
        framebuffer = 0;
        // A pass may have bound textures to the lower units already.
        bindTo(GdxDevice.SCRATCH_UNIT);
        if (texels != null) {
            ((Buffer) texels).clear();
        }
        gl.glTexImage2D(glTarget, 0, internalFormat, width, height, 0, channels(), type(), texels);
        int filter = sampling == Sampling.NEAREST ? GL30.GL_NEAREST : GL30.GL_LINEAR;
        boolean mipmapped = sampling == Sampling.MIPMAP_REPEAT;
        int wrap = mipmapped || sampling == Sampling.LINEAR_REPEAT ? GL30.GL_REPEAT : GL30.GL_CLAMP_TO_EDGE;
        gl.glTexParameteri(glTarget, GL30.GL_TEXTURE_MAG_FILTER, filter);
        gl.glTexParameteri(glTarget, GL30.GL_TEXTURE_MIN_FILTER, mipmapped ? GL30.GL_LINEAR_MIPMAP_LINEAR : filter);
        gl.glTexParameteri(glTarget, GL30.GL_TEXTURE_WRAP_S, wrap);
        gl.glTexParameteri(glTarget, GL30.GL_TEXTURE_WRAP_T, wrap);
        if (mipmapped) {
            gl.glGenerateMipmap(glTarget);
        }
    }

    /** OpenGL ES wants the channels and the type that go with a format, even where there are no texels. */
    private int channels() {
        return switch (internalFormat) {
            case GL30.GL_R8, GL30.GL_R32F -> GL30.GL_RED;
            case GL30.GL_RGB8, GL30.GL_SRGB8, GL30.GL_RGB565, GL30.GL_RGB16F, GL30.GL_RGB32F, GL30.GL_R11F_G11F_B10F ->
                GL30.GL_RGB;
            case GL30.GL_DEPTH24_STENCIL8, GL30.GL_DEPTH32F_STENCIL8 -> GL30.GL_DEPTH_STENCIL;
            case GL30.GL_DEPTH_COMPONENT16,
                    GL30.GL_DEPTH_COMPONENT24,
                    TargetFormat.GL_DEPTH_COMPONENT32,
                    GL30.GL_DEPTH_COMPONENT32F -> GL30.GL_DEPTH_COMPONENT;
            default -> GL30.GL_RGBA;
        };
    }

    private int type() {
        return switch (internalFormat) {
            case GL30.GL_R32F,
                    GL30.GL_RGB16F,
                    GL30.GL_RGBA16F,
                    GL30.GL_RGB32F,
                    GL30.GL_RGBA32F,
                    GL30.GL_R11F_G11F_B10F,
                    GL30.GL_DEPTH_COMPONENT32F -> GL30.GL_FLOAT;
            case GL30.GL_DEPTH_COMPONENT16, GL30.GL_DEPTH_COMPONENT24, TargetFormat.GL_DEPTH_COMPONENT32 ->
                GL30.GL_UNSIGNED_INT;
            case GL30.GL_DEPTH24_STENCIL8 -> GL30.GL_UNSIGNED_INT_24_8;
            case GL30.GL_DEPTH32F_STENCIL8 -> GL30.GL_FLOAT_32_UNSIGNED_INT_24_8_REV;
            case GL30.GL_RGB10_A2 -> GL30.GL_UNSIGNED_INT_2_10_10_10_REV;
            default -> GL30.GL_UNSIGNED_BYTE;
        };
    }

    /** Binds it until the device's end, and returns the unit. */
    int bindTo(int unit) {
        current();
        device.state.claimUnit(unit);
        bind();
        return unit;
    }

    void bindAsTarget() {
        current();
        GL30 gl = Gdx.gl30;
        boolean first = framebuffer == 0;
        framebuffer = first ? gl.glGenFramebuffer() : framebuffer;
        gl.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        if (first) {
            int attachment =
                    switch (channels()) {
                        case GL30.GL_DEPTH_STENCIL -> GL30.GL_DEPTH_STENCIL_ATTACHMENT;
                        case GL30.GL_DEPTH_COMPONENT -> GL30.GL_DEPTH_ATTACHMENT;
                        default -> GL30.GL_COLOR_ATTACHMENT0;
                    };
            gl.glFramebufferTexture2D(GL30.GL_FRAMEBUFFER, attachment, glTarget, glHandle, 0);
            if (attachment != GL30.GL_COLOR_ATTACHMENT0) {
                // Before OpenGL 4.1 a framebuffer is incomplete if it names a colour buffer that it lacks.
                device.drawBuffers.useNone();
                gl.glReadBuffer(GL30.GL_NONE);
            }
        }
    }

    @Override
    public void upload(int left, int bottom, int columns, int rows, ByteBuffer values) {
        device.begin();
        bindTo(GdxDevice.SCRATCH_UNIT);
        Gdx.gl30.glTexSubImage2D(glTarget, 0, left, bottom, columns, rows, channels(), type(), values);
        device.end();
    }

    /** Frees it. Its next use makes it again. */
    @Override
    public void dispose() {
        // The names of a lost context may be the game's by now.
        if (context == device.context()) {
            Gdx.gl30.glDeleteFramebuffer(framebuffer);
            delete();
        }
        context = -1;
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
        return 1;
    }

    @Override
    public int getWidth() {
        return width;
    }

    @Override
    public int getHeight() {
        return height;
    }

    @Override
    public int getDepth() {
        return 0;
    }

    @Override
    public boolean isManaged() {
        return false;
    }
}
