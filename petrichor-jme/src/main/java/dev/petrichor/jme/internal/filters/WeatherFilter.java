package dev.petrichor.jme.internal.filters;

import com.jme3.material.Material;
import com.jme3.math.Vector4f;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.texture.Texture2D;
import dev.petrichor.jme.internal.device.JmeDevice;
import dev.petrichor.render.internal.frame.ScenePass;
import dev.petrichor.render.internal.frame.ViewCamera;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A filter of the weather's, which keeps its place in the game's chain and knows where the game's water lies. The order is
 * the game's shadows, SSAO and water; the sky's fog; the game's fog; the drops, if a water or a fog filter would otherwise paint
 * over them; and the game's bloom, tone mapping and FXAA.
 */
abstract class WeatherFilter extends Filter {
    final ViewPort viewPort;
    final GameFilters games;
    final JmeDevice device;

    private final Vector4f water = new Vector4f();
    private @Nullable FilterPostProcessor host;
    private List<Filter> hosted = List.of();

    WeatherFilter(String name, ViewPort viewPort, JmeDevice device) {
        super(name);
        this.device = device;
        this.viewPort = viewPort;
        games = new GameFilters(viewPort);
    }

    /** Returns whether this must run after another filter. It runs before all that come after the last such. */
    abstract boolean follows(Filter other);

    /** Takes its place in a chain, or keeps it. */
    final void enter(FilterPostProcessor chain) {
        if (!chain.equals(host)) {
            exit();
            host = chain;
            hosted = chain.getFilterList();
        }
        if (hosted.indexOf(this) < place()) {
            removeFrom(chain);
            insertInto(chain);
        }
    }

    final void exit() {
        if (host != null) {
            removeFrom(host);
        }
        host = null;
        hosted = List.of();
    }

    private int place() {
        int place = hosted.size();
        while (place > 0 && !follows(hosted.get(place - 1))) {
            place--;
        }
        return place;
    }

    private void removeFrom(FilterPostProcessor chain) {
        if (processor != null) {
            chain.removeFilter(this);
        } else if (hosted.contains(this)) {
            // Its buffers were freed when the chain stopped, and the engine would warn of a second time.
            List<Filter> others = new ArrayList<>(hosted);
            others.remove(this);
            relist(chain, others);
        }
    }

    /** A chain can only be added to at its end. */
    @SuppressWarnings("ReferenceEquality") // Textures of the same size are equal.
    private void insertInto(FilterPostProcessor chain) {
        // A chain that is running cannot take on a depth texture. The engine starts it again in this frame.
        if (isRequiresDepthTexture() && chain.getDepthTexture() == null) {
            chain.cleanup();
        }
        int place = place();
        List<Filter> all = new ArrayList<>(hosted);
        all.add(place, this);
        if (!chain.isInitialized()) {
            relist(chain, all);
            return;
        }
        Texture2D depth = chain.getDepthTexture();
        all.subList(place + 1, all.size()).forEach(chain::removeFilter);
        all.subList(place, all.size()).forEach(chain::addFilter);
        // The one that it had was from before a resize.
        if (chain.getDepthTexture() != depth) {
            chain.cleanup();
        }
    }

    private static void relist(FilterPostProcessor stopped, List<Filter> filters) {
        stopped.removeAllFilters();
        filters.forEach(stopped::addFilter);
    }

    /** Returns whether the camera is under the game's water, where no weather is seen. */
    final boolean isSubmerged() {
        if (!games.writeWater(viewPort.getCamera().getLocation(), water) || water.y < 0) {
            return false;
        }
        return water.w < 0
                ? Math.max(Math.abs(water.x), Math.abs(water.z)) < -water.w
                : water.x * water.x + water.z * water.z < water.w * water.w;
    }

    /** Runs one of the renderer's passes as this filter, on the textures that the chain has given its material. */
    final void run(RenderManager renders, ScenePass pass, ViewCamera camera, Runnable draw) {
        // A chain sets its camera first and binds its target second, which on a split screen loses the rectangle.
        device.useCamera(renders.getCurrentCamera());
        Texture2D color = material.getParamValue("Texture");
        device.lendSamples(color, material.getParamValue("DepthTexture"));
        Camera scene = viewPort.getCamera();
        device.read(scene, camera);
        camera.viewport.set(0, 0, color.getImage().getWidth(), color.getImage().getHeight());
        // The rays of a parallel camera do not start at the eye.
        boolean hasWater = games.writeWater(scene.getLocation(), water) && !scene.isParallelProjection();
        pass.setWater(water.x, water.y, water.z, hasWater ? water.w : 0);
        draw.run();
        device.lendSamples(null, null);
    }

    @Override
    protected final Material getMaterial() {
        return material;
    }
}
