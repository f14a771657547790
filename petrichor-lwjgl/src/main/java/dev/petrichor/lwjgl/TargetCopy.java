package dev.petrichor.lwjgl;

import dev.petrichor.render.device.SceneCopy;
import dev.petrichor.render.internal.gl.TargetFormat;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL32C;

/** Copies the game's target into a texture of the same format, which OpenGL requires for depth and for samples. */
final class TargetCopy {
    private static final Logger LOG = Logger.getLogger(TargetCopy.class.getName());

    private final int[] answer = new int[1];
    private final TargetFormat formats = new TargetFormat(this::ask);
    private final SavedState state;
    private final boolean ofDepth;
    private final boolean keepsSamples;
    private @Nullable GlTexture copy;
    private int format;
    private boolean refused;

    TargetCopy(SceneCopy kind, SavedState state) {
        this.state = state;
        ofDepth = kind == SceneCopy.DEPTH || kind == SceneCopy.DEPTH_SAMPLES;
        keepsSamples = kind == SceneCopy.COLOR_SAMPLES || kind == SceneCopy.DEPTH_SAMPLES;
    }

    /** The game's target and viewport must be in use, and are left so. Returns null if there is nothing to copy. */
    @Nullable
    GlTexture take() {
        int source = state.target();
        int drawBuffer = state.ask(GL32C.GL_DRAW_BUFFER);
        int wanted = ofDepth ? formats.ofDepth(source == 0) : colorFormat(source == 0, drawBuffer);
        if (wanted == 0) {
            return null;
        }
        int[] viewport = state.viewport;
        int right = viewport[0] + viewport[2];
        int top = viewport[1] + viewport[3];
        int samples = keepsSamples ? Math.max(1, state.ask(GL32C.GL_SAMPLES)) : 1;
        GlTexture into = copy;
        boolean changed = into == null
                || wanted != format
                || into.width() != right
                || into.height() != top
                || into.samples() != samples;
        if (into == null || changed) {
            delete();
            into = create(wanted, right, top, samples);
            copy = into;
            format = wanted;
        } else if (refused) {
            return null;
        }
        into.bindAsTarget();
        GL32C.glBindFramebuffer(GL32C.GL_READ_FRAMEBUFFER, source);
        int readBuffer = state.ask(GL32C.GL_READ_BUFFER);
        GL32C.glReadBuffer(drawBuffer);
        int mask = ofDepth ? GL32C.GL_DEPTH_BUFFER_BIT : GL32C.GL_COLOR_BUFFER_BIT;
        // Versions of OpenGL differ on whether a blit converts, but none does while this is off.
        boolean encoding = GL32C.glIsEnabled(GL32C.GL_FRAMEBUFFER_SRGB);
        GL32C.glDisable(GL32C.GL_FRAMEBUFFER_SRGB);
        GL32C.glBlitFramebuffer(
                viewport[0], viewport[1], right, top, viewport[0], viewport[1], right, top, mask, GL32C.GL_NEAREST);
        SavedState.set(GL32C.GL_FRAMEBUFFER_SRGB, encoding);
        GL32C.glReadBuffer(readBuffer);
        GL32C.glBindFramebuffer(GL32C.GL_DRAW_FRAMEBUFFER, source);
        if (changed) {
            // Asking waits for the driver, so it is not done in each frame.
            refused = GL32C.glGetError() != GL32C.GL_NO_ERROR;
        }
        return refused ? null : into;
    }

    private GlTexture create(int internal, int width, int height, int samples) {
        // An error that the game has left would pass for a refusal. There is one flag for each kind of error.
        for (int kind = 0; kind < 8; kind++) {
            int error = GL32C.glGetError();
            if (error != GL32C.GL_NO_ERROR) {
                LOG.warning("An earlier call left the OpenGL error 0x" + Integer.toHexString(error) + ".");
            }
        }
        boolean stencil = TargetFormat.hasStencil(internal);
        int channels = stencil ? GL32C.GL_DEPTH_STENCIL : ofDepth ? GL32C.GL_DEPTH_COMPONENT : GL32C.GL_RGBA;
        return new GlTexture(
                state,
                width,
                height,
                samples,
                internal,
                channels,
                stencil ? GL32C.GL_UNSIGNED_INT_24_8 : GL32C.GL_FLOAT);
    }

    private int colorFormat(boolean window, int drawBuffer) {
        if (drawBuffer == GL32C.GL_NONE) {
            return 0;
        }
        int attachment =
                !window ? drawBuffer : state.ask(GL32C.GL_DOUBLEBUFFER) != 0 ? GL32C.GL_BACK_LEFT : GL32C.GL_FRONT_LEFT;
        // Some drivers call a window linear although they encode what is drawn into it.
        boolean encoded = window ? GL32C.glIsEnabled(GL32C.GL_FRAMEBUFFER_SRGB) : formats.isSrgb(attachment);
        return formats.ofColor(attachment, encoded, state.ask(GL32C.GL_SAMPLES) > 1);
    }

    private int ask(int attachment, int name) {
        GL32C.glGetFramebufferAttachmentParameteriv(GL32C.GL_DRAW_FRAMEBUFFER, attachment, name, answer);
        return answer[0];
    }

    void delete() {
        if (copy != null) {
            copy.delete();
            copy = null;
        }
    }
}
