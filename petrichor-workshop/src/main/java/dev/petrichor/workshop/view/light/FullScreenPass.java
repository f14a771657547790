package dev.petrichor.workshop.view.light;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.FrameBuffer;
import org.jspecify.annotations.Nullable;

/** One shader run over a whole target. */
final class FullScreenPass {
    private static final LightList NO_LIGHTS = new LightList(null);

    final Material material;
    private final Geometry screen;

    FullScreenPass(AssetManager assets, String shader) {
        material = new Material(assets, "dev/petrichor/workshop/view/" + shader + ".j3md");
        material.getAdditionalRenderState().setDepthTest(false);
        material.getAdditionalRenderState().setDepthWrite(false);
        screen = new Geometry(shader, new Quad(1, 1));
        screen.setMaterial(material);
        screen.updateGeometricState();
    }

    /** A pass that reads one texture. */
    FullScreenPass(AssetManager assets, String shader, RenderTarget source) {
        this(assets, shader);
        material.setTexture("Source", source.texture());
    }

    void draw(RenderManager renders, RenderTarget target) {
        draw(
                renders,
                target.buffer(),
                target.buffer().getWidth(),
                target.buffer().getHeight());
    }

    /** Draws into a buffer, or into the window if it is null. */
    void draw(RenderManager renders, @Nullable FrameBuffer buffer, int width, int height) {
        Renderer renderer = renders.getRenderer();
        renderer.setFrameBuffer(buffer);
        renderer.setViewPort(0, 0, width, height);
        renderer.clearClipRect();
        renders.renderGeometry(screen, NO_LIGHTS);
    }
}
