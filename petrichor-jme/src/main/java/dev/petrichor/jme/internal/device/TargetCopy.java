package dev.petrichor.jme.internal.device;

import com.jme3.renderer.Caps;
import com.jme3.renderer.Renderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies a target's colour or its depth into a texture. Depth, and a multisampled picture, may be copied only into their
 * own format, and the engine does not tell a window's, so formats are tried until the driver takes one.
 */
final class TargetCopy {
    private static final List<Image.Format> COLORS_OF_WINDOWS = List.of(
            Image.Format.RGBA8, Image.Format.RGB8, Image.Format.RGB565, Image.Format.RGB10A2, Image.Format.RGBA16F);
    private static final List<Image.Format> DEPTHS_OF_WINDOWS =
            List.of(Image.Format.Depth24Stencil8, Image.Format.Depth24, Image.Format.Depth16, Image.Format.Depth32F);

    private final JmeDevice device;
    private final boolean ofDepth;
    private @Nullable JmeTexture copy;
    private boolean refused;

    // What the copy was made for. The format is null for the window.
    private Image.@Nullable Format format;
    private int width;
    private int height;
    private boolean encoded;

    TargetCopy(JmeDevice device, boolean ofDepth) {
        this.device = device;
        this.ofDepth = ofDepth;
    }

    /** Copies the bound target, which is null for the window. It returns null if it cannot, and moves the viewport. */
    @Nullable
    JmeTexture take(Driver driver, @Nullable FrameBuffer source, int windowWidth, int windowHeight) {
        if (!canCopy(source)) {
            return null;
        }
        boolean changed = source == null
                ? note(null, windowWidth, windowHeight, isWindowEncoded())
                : note(
                        (ofDepth ? source.getDepthTarget() : source.getColorTarget()).getFormat(),
                        source.getWidth(),
                        source.getHeight(),
                        source.isSrgb());
        if (changed || (copy == null && !refused)) {
            refused = !start(driver, source);
        } else if (copy != null) {
            copy(source, copy);
        }
        return copy;
    }

    private boolean canCopy(@Nullable FrameBuffer source) {
        return device.renderer().getCaps().contains(Caps.FrameBufferBlit)
                && (source == null
                        || (ofDepth
                                ? source.getDepthTarget() != null
                                : source.getNumColorTargets() > 0 && !source.isMultiTarget()));
    }

    /** ES has no switch to ask, and there the engine decodes textures only for a game that encodes its picture. */
    private boolean isWindowEncoded() {
        Renderer renderer = device.renderer();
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

    private boolean start(Driver driver, @Nullable FrameBuffer source) {
        free();
        boolean srgb = encoded && !ofDepth;
        if (format != null) {
            return tryAs(driver, source, format, srgb);
        }
        // Each refusal is an error in the game's debug output, so the driver's own word comes first.
        Image.Format told = driver.windowFormat(ofDepth);
        if (told != null && tryWindowAs(driver, told, srgb)) {
            return true;
        }
        for (Image.Format likely : ofDepth ? DEPTHS_OF_WINDOWS : COLORS_OF_WINDOWS) {
            if (likely != told && tryWindowAs(driver, likely, srgb)) {
                return true;
            }
        }
        return false;
    }

    /** A game may ask for an encoded window and not get one. */
    private boolean tryWindowAs(Driver driver, Image.Format tried, boolean srgb) {
        return tryAs(driver, null, tried, srgb) || (srgb && tryAs(driver, null, tried, false));
    }

    private boolean tryAs(Driver driver, @Nullable FrameBuffer source, Image.Format tried, boolean srgb) {
        Renderer renderer = device.renderer();
        // ES can filter neither depth nor 32-bit floats.
        Texture2D texture = JmeTexture.create(tried, width, height, !ofDepth && tried != Image.Format.RGBA32F, null);
        texture.getImage().setColorSpace(srgb ? ColorSpace.sRGB : ColorSpace.Linear);
        JmeTexture made = new JmeTexture(device, texture);
        made.buffer().setSrgb(srgb);
        // Making the buffer binds it, and the engine does not bind the game's again.
        boolean complete = driver.accepts(() -> renderer.setFrameBuffer(made.buffer()));
        renderer.setFrameBuffer(source);
        if (complete && driver.accepts(() -> copy(source, made))) {
            copy = made;
            return true;
        }
        // A copy that throws leaves its own buffers bound behind the engine's back.
        if (complete) {
            renderer.setFrameBuffer(made.buffer());
            renderer.setFrameBuffer(source);
        }
        made.free();
        return false;
    }

    private void copy(@Nullable FrameBuffer source, JmeTexture into) {
        // The engine copies as much of the window as the viewport covers. Its clip rectangle keeps other players' parts
        // out.
        device.renderer().setViewPort(0, 0, width, height);
        device.renderer().copyFrameBuffer(source, into.buffer(), !ofDepth, ofDepth);
    }

    /** Frees the copy. The next is tried afresh. */
    void free() {
        refused = false;
        if (copy != null) {
            copy.free();
            copy = null;
        }
    }
}
