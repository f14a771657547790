package dev.petrichor.jme.terrain;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;

/** Takes vectors from the world into a spatial's own space, in place. The engine's way of doing so allocates. */
final class LocalSpace {
    private LocalSpace() {}

    static Vector3f point(Transform place, Vector3f vector, Quaternion scratch) {
        return direction(place, vector.subtractLocal(place.getTranslation()), scratch);
    }

    static Vector3f direction(Transform place, Vector3f vector, Quaternion scratch) {
        scratch.set(place.getRotation()).inverseLocal();
        return scratch.multLocal(vector).divideLocal(place.getScale());
    }
}
