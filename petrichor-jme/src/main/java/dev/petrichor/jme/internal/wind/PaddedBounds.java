package dev.petrichor.jme.internal.wind;

import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.Extents;
import dev.petrichor.render.internal.scene.SceneBox;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Widens world bounds while a frame is drawn, so that what sways into view is not culled. The game never sees it. */
final class PaddedBounds {
    // Weathers that share a scene widen the same bounds one after another, and that must be undone in reverse.
    private static final ThreadLocal<List<PaddedBounds>> IN_EFFECT = ThreadLocal.withInitial(ArrayList::new);

    private final List<Padding> paddings = new ArrayList<>();
    private final SceneBox now = new SceneBox();
    private int used;

    private static final class Padding {
        final SceneBox before = new SceneBox();

        @Nullable
        BoundingVolume bound;

        float reach;

        void apply(float distance) {
            reach = distance;
            if (bound != null) {
                Extents.set(bound, before.halfX + reach, before.halfY + reach, before.halfZ + reach);
            }
        }
    }

    /** Widens one spatial, which nothing else widens in this frame. */
    void pad(Spatial spatial, float reach) {
        if (used == 0) {
            IN_EFFECT.get().add(this);
        }
        if (used == paddings.size()) {
            paddings.add(new Padding());
        }
        Padding padding = paddings.get(used++);
        padding.bound = spatial.getWorldBound();
        Extents.boxOf(spatial, padding.before);
        padding.apply(reach);
    }

    void restore() {
        List<PaddedBounds> inEffect = IN_EFFECT.get();
        while (used > 0) {
            inEffect.remove(inEffect.size() - 1).undo();
        }
    }

    private void undo() {
        for (int i = used - 1; i >= 0; i--) {
            Padding padding = paddings.get(i);
            // A bound that the engine has worked out afresh in the meantime is left as it is.
            if (Extents.boxOf(padding.bound, Vector3f.ZERO, now).halfX == padding.before.halfX + padding.reach) {
                padding.apply(0);
            }
            padding.bound = null;
        }
        used = 0;
    }
}
