package dev.petrichor.jme.internal.material;

import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Knows which geometry is about to be drawn. The engine does not tell a technique's logic when it picks a shader, but
 * it has just asked its render filter, so this stands in front of the game's.
 */
final class CurrentDraw implements Predicate<Geometry> {
    private final RenderManager renderManager;
    private @Nullable Predicate<Geometry> next;
    private @Nullable Geometry geometry;
    private boolean asking;

    CurrentDraw(RenderManager renderManager) {
        this.renderManager = renderManager;
    }

    /** Call it in each frame, since the game may have set another filter. */
    void install() {
        for (Predicate<Geometry> at = renderManager.getRenderFilter(); at instanceof CurrentDraw draw; at = draw.next) {
            if (equals(draw)) {
                return;
            }
        }
        next = renderManager.getRenderFilter();
        renderManager.setRenderFilter(this);
    }

    void uninstall() {
        if (equals(renderManager.getRenderFilter())) {
            renderManager.setRenderFilter(next);
        }
        for (Predicate<Geometry> at = renderManager.getRenderFilter(); at instanceof CurrentDraw draw; at = draw.next) {
            draw.next = equals(draw.next) ? next : draw.next;
        }
        geometry = null;
    }

    @Override
    public boolean test(Geometry drawn) {
        geometry = drawn;
        // A game that has wrapped the filter which it found leads back here.
        if (next == null || asking) {
            return true;
        }
        asking = true;
        try {
            return next.test(drawn);
        } finally {
            asking = false;
        }
    }

    /** Returns the geometry once, or null if the draw did not come through the render manager. */
    @Nullable
    Geometry take() {
        Geometry taken = geometry;
        geometry = null;
        return taken;
    }
}
