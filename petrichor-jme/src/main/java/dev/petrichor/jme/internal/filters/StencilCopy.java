package dev.petrichor.jme.internal.filters;

import com.jme3.renderer.Renderer;
import com.jme3.texture.FrameBuffer;
import dev.petrichor.jme.internal.device.Driver;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Carries the stencil, and the depth that is packed with it, one way between the game's target and the buffer that a
 * chain draws the scene into. So a mask from an earlier viewport holds in this one, and this one's in the later ones.
 */
final class StencilCopy {
    private static final Logger LOG = Logger.getLogger(StencilCopy.class.getName());

    private final Renderer renderer;
    private final Driver driver;
    private final boolean intoChain;
    private boolean tried;
    private boolean accepted;
    private boolean warned;

    StencilCopy(Renderer renderer, boolean intoChain) {
        this.renderer = renderer;
        this.intoChain = intoChain;
        driver = new Driver(renderer);
    }

    /** Call it for a new chain, whose buffers the driver may judge otherwise. */
    void forget() {
        tried = false;
    }

    /** Takes the viewport's corner in the target. It leaves the target bound, with no clip rectangle. */
    void run(@Nullable FrameBuffer target, FrameBuffer scene, int left, int bottom) {
        if (scene.isUpdateNeeded()) {
            renderer.setFrameBuffer(scene);
        }
        renderer.setFrameBuffer(target);
        if (!tried) {
            tried = true;
            accepted = tryOnce(scene, left, bottom);
        } else if (accepted) {
            driver.copyDepthAndStencil(scene, left, bottom, intoChain);
        }
    }

    private boolean tryOnce(FrameBuffer scene, int left, int bottom) {
        if (driver.accepts(() -> driver.copyDepthAndStencil(scene, left, bottom, intoChain))) {
            return true;
        }
        if (!warned) {
            warned = true;
            LOG.warning("The driver cannot copy this target's stencil, so under the sky's fog the viewport shares it"
                    + " with no other. Call sky().setFog(false) if it must.");
        }
        return false;
    }
}
