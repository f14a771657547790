package dev.petrichor.jme.internal.device;

import com.jme3.light.LightFilter;
import com.jme3.renderer.RenderManager;
import org.jspecify.annotations.Nullable;

/** The engine's light filter allocates whenever a camera is set, even the same one, and forgets what it has culled. */
public final class LightFilters {
    private LightFilters() {}

    /** Takes the filter out, for work that draws nothing lit and keeps the camera. The caller puts it back. */
    public static @Nullable LightFilter setAside(RenderManager renders) {
        LightFilter filter = renders.getLightFilter();
        renders.setLightFilter(null);
        return filter;
    }
}
