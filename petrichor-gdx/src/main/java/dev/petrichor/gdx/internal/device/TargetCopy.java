package dev.petrichor.gdx.internal.device;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import dev.petrichor.render.device.GpuTexture.Sampling;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.gl.TargetFormat;
import org.jspecify.annotations.Nullable;

/** Copies the depth or the colour of the game's target, with one sample for each pixel and the colour in linear light. */
final class TargetCopy {
    // These two are desktop OpenGL's alone.
    private static final int GL_BACK_LEFT = 0x402;
    private static final int GL_FRAMEBUFFER_SRGB = 0x8DB9;

    private final GdxDevice device;
    private final SavedState state;
    private final TargetFormat formats;
    private final boolean ofDepth;
    private final boolean es = Programs.isEs();
    private @Nullable GdxTexture copy;
    private @Nullable GdxTexture decoded;
    private @Nullable Pass decode;
    private boolean refused;

    TargetCopy(GdxDevice device, TargetFormat formats, boolean ofDepth) {
        this.device = device;
        this.formats = formats;
        this.ofDepth = ofDepth;
        state = device.state;
    }

    /** The game's target must be in use, and is left so. Returns null if there is nothing to copy. */
    @Nullable
    GdxTexture take(boolean encoded) {
        state.save();
        boolean window = state.target() == 0;
        if (ofDepth) {
            return blit(formats.ofDepth(window));
        }
        int attachment = !window ? GL30.GL_COLOR_ATTACHMENT0 : es ? GL30.GL_BACK : GL_BACK_LEFT;
        boolean floats = formats.isFloat(attachment);
        boolean multisampled = state.ask(GL30.GL_SAMPLES) > 1;
        boolean srgb = (es || !window) && formats.isSrgb(attachment);
        // A desktop's blit converts nothing, so bytes can go straight into a texture that decodes them as it is read.
        boolean direct = encoded && !es && !multisampled;
        GdxTexture raw = blit(formats.ofColor(attachment, srgb || direct, multisampled));
        if (raw == null || !encoded || (direct && raw.internalFormat == GL30.GL_SRGB8_ALPHA8)) {
            return raw;
        }
        return decode(raw, floats ? raw.internalFormat : GL30.GL_SRGB8_ALPHA8);
    }

    private @Nullable GdxTexture blit(int format) {
        if (format == 0) {
            return null;
        }
        GdxTexture into = fitted(copy, format);
        boolean changed = !into.equals(copy);
        copy = into;
        if (refused && !changed) {
            return null;
        }
        GL30 gl = Gdx.gl30;
        // An error that the game has left would pass for a refusal. There is one flag for each kind of error.
        for (int kind = 0; changed && kind < 8; kind++) {
            int error = gl.glGetError();
            if (error != GL30.GL_NO_ERROR) {
                Gdx.app.error("Petrichor", "An earlier call left the OpenGL error 0x" + Integer.toHexString(error));
            }
        }
        int left = state.viewport[0];
        int bottom = state.viewport[1];
        into.bindAsTarget();
        gl.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, state.target());
        int mask = ofDepth ? GL30.GL_DEPTH_BUFFER_BIT : GL30.GL_COLOR_BUFFER_BIT;
        boolean encoding = setEncoding(false);
        gl.glBlitFramebuffer(
                left,
                bottom,
                into.width(),
                into.height(),
                left,
                bottom,
                into.width(),
                into.height(),
                mask,
                GL30.GL_NEAREST);
        setEncoding(encoding);
        state.restoreTarget();
        if (changed) {
            // Asking waits for the driver, so it is not done in each frame.
            refused = gl.glGetError() != GL30.GL_NO_ERROR;
        }
        return refused ? null : into;
    }

    private GdxTexture decode(GdxTexture raw, int format) {
        decoded = fitted(decoded, format);
        decode = decode != null ? decode : Pass.screen(device, "gdx/Decode.frag");
        boolean encoding = setEncoding(true);
        decode.reads("g_Picture", raw).drawInto(decoded);
        setEncoding(encoding);
        device.resumeTarget();
        return decoded;
    }

    /** Says whether what is drawn into sRGB is encoded, as it always is in OpenGL ES. Returns whether it was. */
    private boolean setEncoding(boolean on) {
        boolean before = es || Gdx.gl30.glIsEnabled(GL_FRAMEBUFFER_SRGB);
        if (!es) {
            SavedState.set(GL_FRAMEBUFFER_SRGB, on);
        }
        return before;
    }

    private GdxTexture fitted(@Nullable GdxTexture old, int format) {
        int width = Math.max(1, state.viewport[0] + state.viewport[2]);
        int height = Math.max(1, state.viewport[1] + state.viewport[3]);
        if (old != null && old.internalFormat == format && old.width() == width && old.height() == height) {
            return old;
        }
        if (old != null) {
            old.dispose();
        }
        // OpenGL ES filters neither depth nor whole floats.
        boolean filtered = !ofDepth && !(es && format == GL30.GL_RGBA32F);
        return new GdxTexture(device, width, height, format, filtered ? Sampling.LINEAR : Sampling.NEAREST, null);
    }

    void delete() {
        if (copy != null) {
            copy.dispose();
        }
        if (decoded != null) {
            decoded.dispose();
        }
    }
}
