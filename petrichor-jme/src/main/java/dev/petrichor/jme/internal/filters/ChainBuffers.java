package dev.petrichor.jme.internal.filters;

import com.jme3.post.FilterPostProcessor;
import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import dev.petrichor.jme.internal.device.Driver;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Starts a chain with buffers that take nothing from the game: its target's samples, depth and stencil. */
final class ChainBuffers {
    private ChainBuffers() {}

    /** The samples are those that the game asked for. */
    static void initialize(FilterPostProcessor chain, RenderManager renders, ViewPort viewPort, int askedSamples) {
        Renderer renderer = renders.getRenderer();
        Driver driver = new Driver(renderer);
        FrameBuffer output = viewPort.getOutputFrameBuffer();
        renderer.setFrameBuffer(output);
        int samples = Math.max(1, driver.boundSamples(askedSamples));
        Set<Caps> caps = renderer.getCaps();
        chain.setNumSamples(samples);
        chain.setFrameBufferFormat(colourFormat(driver, caps, samples));
        chain.setFrameBufferDepthFormat(depthFormat(output));

        // The chain goes by two capabilities, which are set right for as long as it reads them.
        Set<Caps> lent = EnumSet.noneOf(Caps.class);
        // Without this it puts floats in place of the format that it was given.
        lent.add(Caps.PackedFloatTexture);
        // The engine wants an old extension for this, which a core profile need not list, and macOS does not.
        if (caps.contains(Caps.OpenGL32) && caps.contains(Caps.TextureMultisample)) {
            lent.add(Caps.FrameBufferMultisample);
        }
        lent.removeAll(caps);
        caps.addAll(lent);
        try {
            chain.initialize(renders, viewPort);
        } finally {
            caps.removeAll(lent);
        }
    }

    /** The engine's default has so few bits that a grey sky shows bands of colour. */
    private static Image.Format colourFormat(Driver driver, Set<Caps> caps, int samples) {
        // Only ES can lack floats, and there a driver may have them with one sample and not with several.
        boolean floats = !caps.contains(Caps.OpenGLES30)
                || (driver.canDrawInto(Image.Format.RGBA16F, 1) && driver.canDrawInto(Image.Format.RGBA16F, samples));
        return floats ? Image.Format.RGBA16F : Image.Format.RGB10A2;
    }

    /** A window may have a stencil that nobody asked for. The engine's default has none, and on ES only 16 bits. */
    private static Image.Format depthFormat(@Nullable FrameBuffer output) {
        boolean floats = output != null
                && output.getDepthTarget() != null
                && output.getDepthTarget().getFormat() == Image.Format.Depth32F;
        return floats ? Image.Format.Depth32F : Image.Format.Depth24Stencil8;
    }
}
