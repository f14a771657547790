package dev.petrichor.jme.internal.filters;

import com.jme3.renderer.Caps;
import com.jme3.renderer.Renderer;
import com.jme3.texture.FrameBuffer;
import dev.petrichor.jme.internal.device.Driver;
import org.jspecify.annotations.Nullable;

/**
 * Carries the stencil, and the depth that is packed with it, between the game's target and the buffer that a
 * chain draws the scene into. So a mask from an earlier viewport holds in this one, and this one's in the later ones.
 */
final class StencilCopy {
    private final Renderer renderer;
    private final Driver driver;

    StencilCopy(Renderer renderer) {
        this.renderer = renderer;
        driver = new Driver(renderer);
    }

    /** ES copies into nothing that is multisampled, and ANGLE warns that it copies any stencil slowly. */
    boolean isWorthTrying() {
        return !renderer.getCaps().contains(Caps.OpenGLES30);
    }

    /** Returns whether the driver takes it, by copying there and back. */
    boolean works(@Nullable FrameBuffer target, FrameBuffer scene, int left, int bottom) {
        return driver.accepts(() -> run(target, scene, left, bottom, true))
                && driver.accepts(() -> run(target, scene, left, bottom, false));
    }

    /** Takes the viewport's corner in the target. It leaves the target bound, with no clip rectangle. */
    void run(@Nullable FrameBuffer target, FrameBuffer scene, int left, int bottom, boolean intoChain) {
        if (scene.isUpdateNeeded()) {
            renderer.setFrameBuffer(scene);
        }
        renderer.setFrameBuffer(target);
        driver.copyDepthAndStencil(scene, left, bottom, intoChain);
    }
}
