package dev.petrichor.jme.internal.material;

import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import dev.petrichor.jme.internal.snow.DriftGeometry;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Knows which geometry is about to be drawn. The engine does not tell a technique's logic when it picks a shader, but
 * it has just asked its render filter, so this stands in front of the game's.
 */
final class CurrentDraw {
    private final RenderManager renderManager;
    private @Nullable Front latest;
    private @Nullable Geometry geometry;
    private boolean installed;

    /** Stands for one filter for good, since the game may keep it to put back later, or to build another upon. */
    private record Front(CurrentDraw owner, @Nullable Predicate<Geometry> behind) implements Predicate<Geometry> {
        @Override
        public boolean test(Geometry drawn) {
            owner.geometry = owner.installed ? drawn : null;
            // Snow is hidden with what it lies on.
            return behind == null || behind.test(DriftGeometry.sourceOf(drawn));
        }
    }

    CurrentDraw(RenderManager renderManager) {
        this.renderManager = renderManager;
    }

    /** Call it in each frame, since the game may have set another filter. */
    @SuppressWarnings("ReferenceEquality") // The game must get back the very filter that it set.
    void install() {
        installed = true;
        Predicate<Geometry> filter = renderManager.getRenderFilter();
        for (Predicate<Geometry> at = filter; at instanceof Front front; at = front.behind) {
            if (equals(front.owner)) {
                return;
            }
        }
        if (latest == null || latest.behind != filter) {
            latest = new Front(this, filter);
        }
        renderManager.setRenderFilter(latest);
    }

    void uninstall() {
        installed = false;
        geometry = null;
        renderManager.setRenderFilter(withoutUninstalled(renderManager.getRenderFilter()));
    }

    // Another viewport's weather may stand in front of this one.
    private static @Nullable Predicate<Geometry> withoutUninstalled(@Nullable Predicate<Geometry> filter) {
        if (filter instanceof Front front) {
            Predicate<Geometry> behind = withoutUninstalled(front.behind);
            return front.owner.installed ? new Front(front.owner, behind) : behind;
        }
        return filter;
    }

    /** Returns the geometry once, or null if the draw did not come through the render manager. */
    @Nullable
    Geometry take() {
        Geometry taken = geometry;
        geometry = null;
        return taken;
    }
}
