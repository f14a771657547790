package dev.petrichor.jme;

import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import com.jme3.util.clone.Cloner;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one end of a {@link Rope} is tied to. It is immutable. */
public final class Anchor {
    private final @Nullable Spatial holder;
    private final Vector3f point;

    private Anchor(@Nullable Spatial holder, Vector3f point) {
        if (!Vector3f.isValidVector(point)) {
            throw new IllegalArgumentException("an anchor cannot be at " + point);
        }
        this.holder = holder;
        this.point = point.clone();
    }

    /**
     * Returns a fixed point in the rope's own space, which is the world's if the rope hangs from the root. It must be
     * finite.
     */
    public static Anchor at(Vector3f point) {
        return new Anchor(null, point);
    }

    /** Returns a point in a spatial's own space, which goes wherever that does. */
    public static Anchor on(Spatial holder, Vector3f point) {
        return new Anchor(Objects.requireNonNull(holder, "holder"), point);
    }

    Vector3f inWorld(Spatial rope, Vector3f store) {
        return (holder == null ? rope : holder).localToWorld(point, store);
    }

    /** A holder that is cloned along with the rope holds the clone; one outside holds both. */
    Anchor cloned(Cloner cloner) {
        for (Spatial above = holder; above != null; above = above.getParent()) {
            if (cloner.isCloned(above)) {
                return cloner.clone(above) == null ? this : new Anchor(cloner.clone(holder), point);
            }
        }
        return this;
    }
}
