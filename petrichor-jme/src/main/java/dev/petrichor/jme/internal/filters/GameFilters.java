package dev.petrichor.jme.internal.filters;

import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.SceneProcessor;
import com.jme3.post.filters.FogFilter;
import com.jme3.post.ssao.SSAOFilter;
import com.jme3.renderer.ViewPort;
import com.jme3.shadow.AbstractShadowFilter;
import com.jme3.water.WaterFilter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The filters that the game has on one viewport. It may add, empty or remove its chain at any time. */
public final class GameFilters {
    private static final boolean HAS_EFFECTS = canLoad("com.jme3.water.WaterFilter");

    private final ViewPort viewPort;
    private @Nullable FilterPostProcessor chain;
    private List<Filter> filters = List.of();

    public GameFilters(ViewPort viewPort) {
        this.viewPort = viewPort;
    }

    private static boolean canLoad(String name) {
        try {
            Class.forName(name, false, GameFilters.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    /** Returns the game's chain. Only the first on a viewport works. */
    public @Nullable FilterPostProcessor chain() {
        for (SceneProcessor each : processors()) {
            if (each instanceof FilterPostProcessor found) {
                return found;
            }
        }
        return null;
    }

    /** Returns the game's chain if a filter of the game's is on. Otherwise the game draws straight into its target. */
    @Nullable
    FilterPostProcessor runningChain() {
        List<Filter> all = filters();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).isEnabled() && !(all.get(i) instanceof WeatherFilter)) {
                return chain;
            }
        }
        return null;
    }

    SceneProcessor[] processors() {
        return viewPort.getProcessors().getArray();
    }

    // The engine's list is live, and asking for it allocates.
    List<Filter> filters() {
        FilterPostProcessor now = chain();
        if (now == null ? chain != null : !now.equals(chain)) {
            chain = now;
            filters = now == null ? List.of() : now.getFilterList();
        }
        return filters;
    }

    /** Returns whether a filter colours each pixel as the surface that wrote its depth, and so belongs under the fog. */
    static boolean shadesSurfaces(Filter filter) {
        return filter instanceof AbstractShadowFilter || (HAS_EFFECTS && Effects.shadesSurfaces(filter));
    }

    /** Returns whether a filter would paint over the rain, which writes no depth. */
    static boolean hidesRain(Filter filter) {
        return HAS_EFFECTS && Effects.hidesRain(filter);
    }

    boolean wouldHideRain() {
        List<Filter> all = filters();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).isEnabled() && hidesRain(all.get(i))) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    Filter water() {
        List<Filter> all = filters();
        for (int i = 0; HAS_EFFECTS && i < all.size(); i++) {
            if (all.get(i).isEnabled() && Effects.isWater(all.get(i))) {
                return all.get(i);
            }
        }
        return null;
    }

    /** Returns the viewport that the water mirrors, or null with no water and until it has started. */
    public @Nullable ViewPort waterReflection() {
        Filter water = water();
        return water == null ? null : Effects.reflection(water);
    }

    /** Returns the height of water that has no bounds, or negative infinity. */
    public float seaLevel() {
        Filter water = water();
        return water == null ? Float.NEGATIVE_INFINITY : Effects.seaLevel(water);
    }

    /** Writes the water as {@code ScenePass} takes it, and returns whether there is any. */
    boolean writeWater(Vector3f eye, Vector4f out) {
        Filter water = water();
        if (water != null) {
            Effects.write(water, eye, out);
        }
        return water != null;
    }

    /** All that names a class of jme3-effects, which a game need not have. */
    private static final class Effects {
        private static final float ENDLESS = 0x1p60f;

        static boolean isWater(Filter filter) {
            return filter instanceof WaterFilter;
        }

        static boolean hidesRain(Filter filter) {
            return isWater(filter) || filter instanceof FogFilter;
        }

        static boolean shadesSurfaces(Filter filter) {
            return isWater(filter) || filter instanceof SSAOFilter;
        }

        static @Nullable ViewPort reflection(Filter water) {
            return ((WaterFilter) water).getReflectionView();
        }

        static float seaLevel(Filter filter) {
            WaterFilter water = (WaterFilter) filter;
            return water.getCenter() == null ? water.getWaterHeight() : Float.NEGATIVE_INFINITY;
        }

        static void write(Filter filter, Vector3f eye, Vector4f out) {
            WaterFilter water = (WaterFilter) filter;
            Vector3f centre = water.getCenter();
            out.set(0, water.getWaterHeight() - eye.y, 0, ENDLESS);
            if (centre != null) {
                boolean square = water.getShapeType() == WaterFilter.AreaShape.Square;
                out.set(centre.x - eye.x, out.y, centre.z - eye.z, square ? -water.getRadius() : water.getRadius());
            }
        }
    }
}
