package dev.petrichor.jme.internal.wind;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import org.jspecify.annotations.Nullable;

/** Treats the engine's two kinds of bound alike, as half the sides of a box. */
final class Extents {
    private Extents() {}

    static Vector3f of(@Nullable BoundingVolume bound, Vector3f store) {
        if (bound instanceof BoundingBox box) {
            return box.getExtent(store);
        }
        float radius = bound instanceof BoundingSphere sphere ? sphere.getRadius() : 0;
        return store.set(radius, radius, radius);
    }

    static void set(BoundingVolume bound, float x, float y, float z) {
        if (bound instanceof BoundingBox box) {
            box.setXExtent(x);
            box.setYExtent(y);
            box.setZExtent(z);
        } else if (bound instanceof BoundingSphere sphere) {
            sphere.setRadius(x);
        }
    }
}
