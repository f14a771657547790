package dev.petrichor.jme.internal.snow;

import com.jme3.math.Transform;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.Extents;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.drift.RestPose;
import dev.petrichor.render.internal.scene.SceneBox;

/** One of the game's geometries, and where it stood in the world when its snow was asked for. */
public final class StandingGeometry {
    final Geometry geometry;

    private final RestPose noted;

    /** The rows are its pose in the scene. */
    StandingGeometry(Geometry geometry, double[] rows, SceneOrigin origin) {
        this.geometry = geometry;
        noted = new RestPose(rows, Extents.boxOf(geometry, new SceneBox()), origin);
    }

    Transform pose() {
        return geometry.isIgnoreTransform() ? Transform.IDENTITY : geometry.getWorldTransform();
    }

    /** The engine draws nothing under a hidden node, whatever that says of itself. */
    boolean isHidden() {
        for (Spatial at = geometry; at != null; at = at.getParent()) {
            if (at.getLocalCullHint() == Spatial.CullHint.Always) {
                return true;
            }
        }
        return false;
    }

    boolean hasMovedTo(double[] rows) {
        return noted.differsFrom(rows);
    }
}
