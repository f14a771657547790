package dev.petrichor.jme.internal.filters;

import com.jme3.app.Application;
import com.jme3.asset.AssetManager;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import dev.petrichor.jme.internal.device.DrawCallback;
import dev.petrichor.jme.internal.device.JmeDevice;
import dev.petrichor.render.internal.sky.SkyRenderer;

/**
 * Fogs whatever wrote depth, with any material. A viewport can have only one working filter chain, so this joins the
 * game's if that runs, and otherwise brings its own. To wake an idle one would cost the game its samples and stencil.
 */
public final class RainFog extends WeatherFilter {
    private final SkyRenderer sky;
    private final PrivateChain own;

    public RainFog(Application app, ViewPort viewPort, JmeDevice device, SkyRenderer sky) {
        super("Petrichor fog", viewPort, device);
        this.sky = sky;
        own = new PrivateChain(app, this);
    }

    /** Makes sure that this frame is fogged. */
    public void join() {
        FilterPostProcessor chain = games.runningChain();
        if (chain == null) {
            exit();
            enabled = true;
            own.join();
        } else {
            own.leave();
            setEnabled(!isSubmerged());
            enter(chain);
        }
    }

    /** Has a geometry drawn in the coming frame, after the fog and the game's filters. */
    public void drawLast(Geometry geometry) {
        own.drawLast(geometry);
    }

    /** Fogs the bound target with no chain. */
    void blendOverTarget() {
        device.useCamera(viewPort.getCamera());
        device.read(viewPort.getCamera(), sky.camera);
        sky.drawFog();
    }

    public void leave() {
        exit();
        own.leave();
    }

    /** Fog lies over shadows and water, and comes before the engine's own, which covers the sky too. */
    @Override
    boolean follows(Filter other) {
        return GameFilters.shadesSurfaces(other);
    }

    @Override
    protected void initFilter(AssetManager assets, RenderManager renders, ViewPort port, int width, int height) {
        Runnable draw = sky::redrawWithFog;
        material = DrawCallback.material(assets, (quad, manager) -> run(manager, sky.fog, sky.camera, draw));
    }

    @Override
    protected boolean isRequiresDepthTexture() {
        return true;
    }
}
