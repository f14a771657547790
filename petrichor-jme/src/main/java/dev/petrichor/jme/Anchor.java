package dev.petrichor.jme;

import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import com.jme3.util.clone.Cloner;
import java.lang.ref.WeakReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one end of a {@link Rope} is tied to. It is immutable. */
public final class Anchor {
    private final @Nullable WeakReference<Spatial> holder;
    private final Vector3f point;

    // Where it last was in the world, for when the holder has been collected.
    private final Vector3f last = new Vector3f();

    private Anchor(@Nullable Spatial holder, Vector3f point) {
        if (!Vector3f.isValidVector(point)) {
            throw new IllegalArgumentException("an anchor cannot be at " + point);
        }
        this.holder = holder == null ? null : new WeakReference<>(holder);
        this.point = point.clone();
        last.set(point);
    }

    /**
     * Returns a fixed point in the rope's own space, which is the world's if the rope hangs from the root. It must be
     * finite.
     */
    public static Anchor at(Vector3f point) {
        return new Anchor(null, point);
    }

    /**
     * Returns a point in a spatial's own space, which goes wherever that does. The spatial is not kept alive: once the game
     * has dropped it, the end stays where it last was.
     */
    public static Anchor on(Spatial holder, Vector3f point) {
        Anchor anchor = new Anchor(Objects.requireNonNull(holder, "holder"), point);
        // The holder may be collected before a rope first asks where it is.
        holder.localToWorld(point, anchor.last);
        return anchor;
    }

    boolean isFixed() {
        return holder == null;
    }

    @Nullable
    Spatial holder() {
        return holder == null ? null : holder.get();
    }

    Vector3f point() {
        return point.clone();
    }

    Vector3f inWorld(Spatial rope, Vector3f store) {
        if (holder == null) {
            return rope.localToWorld(point, store);
        }
        Spatial alive = holder.get();
        return store.set(alive == null ? last : alive.localToWorld(point, last));
    }

    /** A holder that is cloned along with the rope holds the clone; one outside holds both. */
    Anchor cloned(Cloner cloner) {
        Spatial alive = holder();
        for (Spatial above = alive; above != null; above = above.getParent()) {
            if (cloner.isCloned(above)) {
                return cloner.clone(above) == null ? this : new Anchor(cloner.clone(alive), point);
            }
        }
        return this;
    }
}
