package dev.petrichor.jme.internal.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.render.internal.scene.SceneBox;
import org.jspecify.annotations.Nullable;

/** Treats the engine's two kinds of bound alike, as half the sides of a box. */
public final class Extents {
    private Extents() {}

    public static void set(BoundingVolume bound, float x, float y, float z) {
        if (bound instanceof BoundingBox box) {
            box.setXExtent(x);
            box.setYExtent(y);
            box.setZExtent(z);
        } else if (bound instanceof BoundingSphere sphere) {
            sphere.setRadius(x);
        }
    }

    /** A spatial with no bound is a point. */
    public static SceneBox boxOf(Spatial spatial, SceneBox store) {
        BoundingVolume bound = spatial.getWorldBound();
        return boxOf(bound, bound == null ? spatial.getWorldTranslation() : bound.getCenter(), store);
    }

    public static SceneBox boxOf(@Nullable BoundingVolume bound, Vector3f centre, SceneBox store) {
        if (bound instanceof BoundingBox box) {
            return store.set(centre.x, centre.y, centre.z, box.getXExtent(), box.getYExtent(), box.getZExtent());
        }
        float radius = bound instanceof BoundingSphere sphere ? sphere.getRadius() : 0;
        return store.set(centre.x, centre.y, centre.z, radius, radius, radius);
    }

    /** Returns the radius of a ball that holds it, and for a box more than the least. */
    static float radiusOf(BoundingVolume bound) {
        if (bound instanceof BoundingBox box) {
            return box.getXExtent() + box.getYExtent() + box.getZExtent();
        }
        return bound instanceof BoundingSphere ball ? ball.getRadius() : 0;
    }
}
