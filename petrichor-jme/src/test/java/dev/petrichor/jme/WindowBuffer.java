package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.material.Material;
import com.jme3.renderer.Caps;
import com.jme3.renderer.Renderer;
import com.jme3.system.AppSettings;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.ui.Picture;

/** From 3.10 on, a desktop game draws into a buffer of floats that stands in for its window, and is then shown in it. */
final class WindowBuffer {
    private final Application app;
    private final Renderer renderer;
    private final FrameBuffer buffer;
    private final Picture quad = new Picture("window");

    WindowBuffer(Application app, AppSettings settings) {
        this.app = app;
        renderer = app.getRenderer();
        int samples = renderer.getCaps().contains(Caps.OpenGL32) ? Math.max(1, settings.getSamples()) : 1;
        Texture2D color = new Texture2D(settings.getWidth(), settings.getHeight(), samples, Image.Format.RGBA16F);
        color.getImage().setColorSpace(ColorSpace.Linear);
        buffer = new FrameBuffer(settings.getWidth(), settings.getHeight(), samples);
        buffer.addColorTarget(FrameBufferTarget.newTarget(color));
        buffer.setDepthTarget(FrameBufferTarget.newTarget(
                settings.getStencilBits() > 0 ? Image.Format.Depth24Stencil8 : Image.Format.Depth));
        Material blit = new Material(app.getAssetManager(), "Common/MatDefs/Blit/Blit.j3md");
        blit.getAdditionalRenderState().setDepthTest(false);
        blit.setBoolean("Srgb", settings.isGammaCorrection());
        blit.setTexture("Texture", color);
        if (samples > 1) {
            blit.setInt("NumSamples", samples);
        }
        quad.setMaterial(blit);
        quad.updateGeometricState();
        standIn();
    }

    void standIn() {
        renderer.setMainFrameBufferOverride(buffer);
    }

    /** Draws it into the real window, which stays bound until {@link #standIn}. */
    void show() {
        renderer.setMainFrameBufferOverride(null);
        renderer.setFrameBuffer(null);
        renderer.setViewPort(0, 0, buffer.getWidth(), buffer.getHeight());
        renderer.clearClipRect();
        quad.getMaterial().render(quad, app.getRenderManager());
    }

    void free() {
        renderer.setMainFrameBufferOverride(null);
        renderer.setFrameBuffer(null);
        if (buffer.getId() >= 0) {
            buffer.getColorTarget().getTexture().getImage().dispose();
            buffer.dispose();
        }
    }
}
