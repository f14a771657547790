package dev.petrichor.jme.internal.snow;

import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import dev.petrichor.render.internal.SceneOrigin;

/** One of the game's geometries, and where it stood in the world when its snow was asked for. */
public final class StandingGeometry {
    private static final double STILL_METRES = 0.002;
    // For each unit of distance from the scene's origin, since a shift of that origin is rounded.
    private static final double ROUNDING = 1e-6;

    final Geometry geometry;

    private final SceneOrigin origin;
    private final Transform noted;
    private final double originX;
    private final double originZ;

    StandingGeometry(Geometry geometry, SceneOrigin origin) {
        this.geometry = geometry;
        this.origin = origin;
        noted = pose().clone();
        originX = origin.x();
        originZ = origin.z();
    }

    Transform pose() {
        return geometry.isIgnoreTransform() ? Transform.IDENTITY : geometry.getWorldTransform();
    }

    boolean hasMoved() {
        Vector3f before = noted.getTranslation();
        Vector3f now = pose().getTranslation();
        double moved = Math.abs(origin.x() - originX + now.x - before.x)
                + Math.abs(now.y - before.y)
                + Math.abs(origin.z() - originZ + now.z - before.z);
        return moved > STILL_METRES * origin.unitsPerMetre() + ROUNDING * (before.length() + now.length())
                || !pose().getRotation().equals(noted.getRotation())
                || !pose().getScale().equals(noted.getScale());
    }
}
