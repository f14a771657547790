package dev.petrichor.jme.internal.water;

import com.jme3.renderer.Caps;
import com.jme3.renderer.Renderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.petrichor.jme.internal.driver.Driver;
import java.util.List;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Copies a target's colours into a texture. A multisampled picture may be resolved only into its own format, and the
 * engine does not tell a window's, so formats are tried until the driver takes one.
 */
final class FrameCopy {
    private static final Logger LOG = Logger.getLogger(FrameCopy.class.getName());
    private static final List<Image.Format> OF_WINDOWS = List.of(
            Image.Format.RGBA8, Image.Format.RGB8, Image.Format.RGB565, Image.Format.RGB10A2, Image.Format.RGBA16F);

    private final Driver driver;
    private @Nullable Canvas canvas;
    private boolean refused;
    private boolean warned;
    // What the canvas was made for. The format is null for the window.
    private Image.@Nullable Format format;
    private int width;
    private int height;
    private boolean encoded;

    FrameCopy(Driver driver) {
        this.driver = driver;
    }

    /** Copies the bound target, which is null for the window, and returns whether it could. It moves the viewport. */
    boolean take(Renderer renderer, @Nullable FrameBuffer source, int windowWidth, int windowHeight) {
        boolean plain = source == null || (source.getNumColorTargets() > 0 && !source.isMultiTarget());
        if (!plain || !renderer.getCaps().contains(Caps.FrameBufferBlit)) {
            return false;
        }
        boolean changed = source == null
                ? note(null, windowWidth, windowHeight, isWindowEncoded(renderer))
                : note(source.getColorTarget().getFormat(), source.getWidth(), source.getHeight(), source.isSrgb());
        if (changed || (texture() == null && !refused)) {
            refused = !start(renderer, source);
            if (refused && !warned) {
                warned = true;
                LOG.warning("The driver cannot copy the picture into a texture, so water mirrors no colours.");
            }
        } else if (canvas != null) {
            copy(renderer, source, canvas);
        }
        return !refused;
    }

    /** ES has no switch to ask, and there the engine decodes textures only for a game that encodes its picture. */
    private static boolean isWindowEncoded(Renderer renderer) {
        return renderer.getCaps().contains(Caps.OpenGLES20)
                ? renderer.isLinearizeSrgbImages()
                : renderer.isMainFrameBufferSrgb();
    }

    private boolean note(Image.@Nullable Format newFormat, int newWidth, int newHeight, boolean newEncoded) {
        boolean changed = format != newFormat || width != newWidth || height != newHeight || encoded != newEncoded;
        format = newFormat;
        width = newWidth;
        height = newHeight;
        encoded = newEncoded;
        return changed;
    }

    private boolean start(Renderer renderer, @Nullable FrameBuffer source) {
        dispose();
        if (format != null) {
            return tryAs(renderer, source, format, encoded);
        }
        for (Image.Format likely : OF_WINDOWS) {
            // A game may ask for an encoded window and not get one.
            if (tryAs(renderer, null, likely, encoded) || (encoded && tryAs(renderer, null, likely, false))) {
                return true;
            }
        }
        return false;
    }

    private boolean tryAs(Renderer renderer, @Nullable FrameBuffer source, Image.Format tried, boolean srgb) {
        Canvas made = Canvas.of(tried, width, height);
        made.texture().getImage().setColorSpace(srgb ? ColorSpace.sRGB : ColorSpace.Linear);
        made.buffer().setSrgb(srgb);
        // Making the buffer binds it, and the engine does not bind the game's again.
        boolean complete = driver.accepts(() -> renderer.setFrameBuffer(made.buffer()));
        renderer.setFrameBuffer(source);
        if (complete && driver.accepts(() -> copy(renderer, source, made))) {
            canvas = made;
            return true;
        }
        // A copy that throws leaves its own buffers bound behind the engine's back.
        if (complete) {
            renderer.setFrameBuffer(made.buffer());
            renderer.setFrameBuffer(source);
        }
        made.dispose();
        return false;
    }

    private void copy(Renderer renderer, @Nullable FrameBuffer source, Canvas into) {
        // The engine copies as much of the window as the viewport covers. Its clip rectangle keeps other players' parts
        // out.
        renderer.setViewPort(0, 0, width, height);
        renderer.copyFrameBuffer(source, into.buffer(), true, false);
    }

    /** Returns null until a copy is made, and after the context was restarted. */
    @Nullable
    Texture2D texture() {
        return canvas == null || canvas.buffer().isUpdateNeeded() ? null : canvas.texture();
    }

    /** Frees the copy. The next is tried afresh. */
    void dispose() {
        refused = false;
        if (canvas != null) {
            canvas.dispose();
            canvas = null;
        }
    }
}
