package dev.petrichor.jme.internal.filters;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.Vector2f;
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
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.frame.Interlude;
import org.jspecify.annotations.Nullable;

/**
 * Draws what falls after the engine's water and fog filters, which would paint over it. Its pass hands the picture on
 * with the depth of the opaque scene and the water, so that walls still hide drops, and glass still does not.
 */
public final class LateRain extends WeatherFilter {
    private final RenderManager renders;
    private final Node falling;
    private final Geometry depthCopier;
    private final Vector2f horizon = new Vector2f();
    private @Nullable FrameBuffer opaqueDepth;

    /** Each child of {@code falling} says for itself whether it is shown. The node itself is this filter's to cull. */
    public LateRain(AssetManager assets, RenderManager renders, ViewPort viewPort, Node falling) {
        super("Petrichor rain", viewPort);
        this.renders = renders;
        this.falling = falling;
        depthCopier = Interlude.beforeTheRain("Petrichor depth copy", assets, this::copyDepth);
    }

    /** Takes over the drawing for this frame, if the game's filters call for it. */
    public void join() {
        FilterPostProcessor chain = games.chain();
        if (chain == null || !games.wouldHideRain()) {
            leave();
            return;
        }
        setEnabled(isFalling() && !isSubmerged());
        enter(chain);
        falling.setCullHint(Spatial.CullHint.Always);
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
        cleanUpFilter(renders.getRenderer());
        Texture2D depth = new Texture2D(width, height, processor.getFrameBufferDepthFormat());
        depth.setMinFilter(Texture.MinFilter.NearestNoMipMaps);
        depth.setMagFilter(Texture.MagFilter.Nearest);
        opaqueDepth = new FrameBuffer(width, height, 1);
        opaqueDepth.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(depth));
        use(new Material(assets, "Petrichor/LateRain.j3md") {
            @Override
            public void render(Geometry quad, LightList lights, RenderManager manager) {
                // A chain switches depth off for its last filter.
                getAdditionalRenderState().setDepthTest(true);
                getAdditionalRenderState().setDepthWrite(true);
                super.render(quad, lights, manager);
            }
        });
        material.getAdditionalRenderState().setDepthFunc(RenderState.TestFunction.Always);
        material.setTexture("OpaqueDepth", depth);
        material.setVector2("Horizon", horizon);
    }

    @Override
    protected void preFrame(float seconds) {
        super.preFrame(seconds);
        horizon.x = 0.5f - 0.5f * viewPort.getCamera().getProjectionMatrix().m22;
        if (opaqueDepth != null && opaqueDepth.isUpdateNeeded()) {
            // Making the buffer binds it, which must not happen amid the scene.
            renders.getRenderer().setFrameBuffer(opaqueDepth);
        }
        viewPort.getQueue().addToQueue(depthCopier, RenderQueue.Bucket.Transparent);
    }

    private void copyDepth(RenderManager manager) {
        manager.getRenderer().copyFrameBuffer(viewPort.getOutputFrameBuffer(), opaqueDepth, false, true);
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
        if (opaqueDepth != null) {
            GpuCopies.free(opaqueDepth);
            GpuCopies.free(opaqueDepth.getDepthTarget().getTexture().getImage());
            opaqueDepth = null;
        }
    }
}
