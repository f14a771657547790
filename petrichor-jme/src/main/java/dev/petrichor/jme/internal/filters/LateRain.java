package dev.petrichor.jme.internal.filters;

import com.jme3.app.Application;
import com.jme3.asset.AssetManager;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.texture.FrameBuffer;
import dev.petrichor.jme.internal.device.DrawCallback;
import dev.petrichor.jme.internal.device.JmeDevice;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.device.SceneCopy;
import dev.petrichor.render.internal.frame.ScenePass;
import dev.petrichor.render.internal.frame.ViewCamera;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Draws what falls after the engine's water and fog filters, which would paint over it. Its pass hands the picture on
 * with the depth of the opaque scene and the water, so that walls still hide drops, and glass still does not.
 */
public final class LateRain extends WeatherFilter {
    private static final Logger LOG = Logger.getLogger(LateRain.class.getName());

    private final RenderManager renders;
    private final Node falling;
    private final Geometry depthCopier;
    private final ScenePass pass;
    private final ViewCamera camera = new ViewCamera();
    private @Nullable GpuTexture opaqueDepth;
    private boolean refused;

    /** Each child of {@code falling} says for itself whether it is shown. The node itself is this filter's to cull. */
    public LateRain(Application app, ViewPort viewPort, JmeDevice device, Node falling) {
        super("Petrichor rain", viewPort, device);
        this.falling = falling;
        renders = app.getRenderManager();
        pass = new ScenePass(device, "common/RestoreDepth.frag", DrawMode.REPLACE_WITH_DEPTH, made -> {});
        depthCopier = DrawCallback.geometry(
                "Petrichor depth copy", app.getAssetManager(), DrawCallback.BEFORE_THE_RAIN, used -> copyDepth());
    }

    private void copyDepth() {
        opaqueDepth = device.copy(SceneCopy.DEPTH);
        if (opaqueDepth == null) {
            refused = true;
            LOG.warning("The driver cannot copy the scene's depth, so the engine's water and fog may cover the rain.");
        }
    }

    /** Takes over the drawing for this frame, if the game's filters call for it. */
    public void join() {
        FilterPostProcessor chain = games.chain();
        if (refused || chain == null || !games.wouldHideRain()) {
            leave();
            return;
        }
        setEnabled(isFalling() && !isSubmerged());
        enter(chain);
        falling.setCullHint(Spatial.CullHint.Always);
    }

    public boolean isDrawing() {
        return falling.getLocalCullHint() == Spatial.CullHint.Always;
    }

    public void leave() {
        exit();
        falling.setCullHint(Spatial.CullHint.Never);
    }

    private boolean isFalling() {
        for (int i = 0; i < falling.getQuantity(); i++) {
            if (falling.getChild(i).getLocalCullHint() == Spatial.CullHint.Never) {
                return true;
            }
        }
        return false;
    }

    @Override
    boolean follows(Filter other) {
        return GameFilters.shadesSurfaces(other) || GameFilters.hidesRain(other) || other instanceof RainFog;
    }

    @Override
    protected void initFilter(AssetManager assets, RenderManager renderManager, ViewPort port, int width, int height) {
        Runnable draw = this::handOn;
        material = DrawCallback.material(assets, (quad, manager) -> run(manager, pass, camera, draw));
    }

    private void handOn() {
        GpuTexture color = device.copy(SceneCopy.COLOR_SAMPLES);
        // The picture must go on even in the one frame in which the driver refuses its depth.
        pass.draw(camera, color, opaqueDepth != null ? opaqueDepth : color);
    }

    @Override
    protected void preFrame(float seconds) {
        opaqueDepth = null;
        viewPort.getQueue().addToQueue(depthCopier, RenderQueue.Bucket.Transparent);
    }

    @Override
    protected void postFilter(Renderer renderer, FrameBuffer buffer) {
        for (int i = 0; i < falling.getQuantity(); i++) {
            renders.renderScene(falling.getChild(i), viewPort);
        }
        viewPort.getQueue().renderQueue(RenderQueue.Bucket.Transparent, renders, viewPort.getCamera(), true);
        // What the game draws after a chain expects no depth.
        renderer.clearBuffers(false, true, false);
    }

    @Override
    protected void cleanUpFilter(Renderer renderer) {
        opaqueDepth = null;
        device.freeDepth();
    }
}
