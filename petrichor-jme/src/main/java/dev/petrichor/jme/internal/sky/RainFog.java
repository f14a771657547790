package dev.petrichor.jme.internal.sky;

import com.jme3.app.Application;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Matrix4f;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.SceneProcessor;
import com.jme3.renderer.Camera;
import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.texture.Image;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fogs whatever wrote depth, with any material. A viewport can have only one working filter chain, so this joins the
 * game's if there is one, and otherwise brings its own.
 */
public final class RainFog extends Filter {
    private final Application app;
    private final ViewPort viewPort;
    private final SkyFrame frame;
    private final Matrix4f unproject = new Matrix4f();
    private final Matrix4f turn = new Matrix4f();
    private @Nullable FilterPostProcessor own;
    private @Nullable FilterPostProcessor host;

    public RainFog(Application app, ViewPort viewPort, SkyFrame frame) {
        super("Petrichor fog");
        this.app = app;
        this.viewPort = viewPort;
        this.frame = frame;
    }

    /** Makes sure that this frame is fogged. The game may add, empty or remove its chain at any time. */
    public void join() {
        FilterPostProcessor games = gamesChain();
        boolean hosted = games == null
                ? own != null && viewPort.getProcessors().contains(own)
                : games.equals(host) && games.getFilter(RainFog.class) != null;
        if (hosted) {
            return;
        }
        leave();
        if (games == null) {
            own = new FilterPostProcessor(app.getAssetManager());
            int samples = viewPort.getOutputFrameBuffer() == null
                    ? app.getContext().getSettings().getSamples()
                    : viewPort.getOutputFrameBuffer().getSamples();
            own.setNumSamples(Math.max(1, samples));
            // The default has so few bits that a grey sky shows bands of colour.
            if (app.getRenderer().getCaps().contains(Caps.FloatColorBuffer)) {
                own.setFrameBufferFormat(Image.Format.RGBA16F);
            }
            own.addFilter(this);
            viewPort.addProcessor(own);
            host = own;
        } else {
            lead(games);
            host = games;
        }
    }

    /** Fog comes before bloom and tone mapping, and a chain can only be added to at its end. */
    private void lead(FilterPostProcessor chain) {
        if (chain.isInitialized()) {
            // The engine starts it again in this frame, and only then gives it a depth texture of the right kind.
            chain.cleanup();
        }
        List<Filter> others = new ArrayList<>(chain.getFilterList());
        chain.removeAllFilters();
        chain.addFilter(this);
        others.forEach(chain::addFilter);
    }

    public void leave() {
        if (host != null && host.equals(own)) {
            viewPort.removeProcessor(own);
        } else if (host != null) {
            host.removeFilter(this);
        }
        host = null;
        own = null;
    }

    private @Nullable FilterPostProcessor gamesChain() {
        for (SceneProcessor each : viewPort.getProcessors().getArray()) {
            if (each instanceof FilterPostProcessor chain && !chain.equals(own)) {
                return chain;
            }
        }
        return null;
    }

    @Override
    protected void initFilter(AssetManager assets, RenderManager renders, ViewPort port, int width, int height) {
        material = new Material(assets, "Petrichor/Fog.j3md");
        material.setMatrix4("Unproject", unproject);
        frame.bind(material);
    }

    @Override
    protected void preFrame(float seconds) {
        Camera camera = viewPort.getCamera();
        // With no translation, which would cost precision far from the origin.
        turn.set(camera.getViewMatrix()).setTranslation(0, 0, 0);
        camera.getProjectionMatrix().mult(turn, turn).invert(unproject);
    }

    @Override
    protected Material getMaterial() {
        return material;
    }

    @Override
    protected boolean isRequiresDepthTexture() {
        return true;
    }
}
