package dev.petrichor.jme.internal.filters;

import com.jme3.app.Application;
import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import dev.petrichor.jme.internal.frame.GpuCopies;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fogs whatever wrote depth, with any material. A viewport can have only one working filter chain, so this joins the
 * game's if that runs, and otherwise brings its own. To wake an idle one would cost the game its samples and stencil.
 */
public final class RainFog extends WeatherFilter {
    private final Consumer<Material> sky;
    private final PrivateChain own;
    private @Nullable Mesh chainsQuad;

    /** The sky is asked to give a material its textures and uniforms. */
    public RainFog(Application app, ViewPort viewPort, Consumer<Material> sky) {
        super("Petrichor fog", viewPort);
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
        use(new Material(assets, "Petrichor/Fog.j3md") {
            @Override
            public void render(Geometry quad, LightList lights, RenderManager renderManager) {
                chainsQuad = quad.getMesh();
                super.render(quad, lights, renderManager);
            }
        });
        sky.accept(material);
    }

    /** A chain that stops leaves its quad to the garbage collector, and shows it to nothing but a material. */
    void freeChainsQuad() {
        if (chainsQuad != null) {
            GpuCopies.free(chainsQuad);
            chainsQuad = null;
        }
    }

    @Override
    protected boolean isRequiresDepthTexture() {
        return true;
    }
}
