package dev.petrichor.jme.internal.snow;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.Extents;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.scene.SceneBox;

/** One of the game's geometries, and where it stood in the world when its snow was asked for. */
public final class StandingGeometry {
    // A rigid body at rest may tremble.
    private static final double STILL_METRES = 0.004;
    // For each unit of distance from the scene's origin, since a shift of that origin is rounded.
    private static final double ROUNDING = 1e-6;

    final Geometry geometry;

    private final SceneOrigin origin;
    private final Transform noted;
    /** How far it reaches from its own origin. */
    private final double reach;

    private final double originX;
    private final double originZ;

    StandingGeometry(Geometry geometry, SceneOrigin origin) {
        this.geometry = geometry;
        this.origin = origin;
        noted = pose().clone();
        SceneBox box = Extents.boxOf(geometry, new SceneBox());
        reach = noted.getTranslation().distance(new Vector3f(box.x, box.y, box.z)) + box.halfX + box.halfY + box.halfZ;
        originX = origin.x();
        originZ = origin.z();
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

    boolean hasMoved() {
        Vector3f before = noted.getTranslation();
        Vector3f now = pose().getTranslation();
        double moved = Math.abs(origin.x() - originX + now.x - before.x)
                + Math.abs(now.y - before.y)
                + Math.abs(origin.z() - originZ + now.z - before.z);
        Quaternion from = noted.getRotation();
        Quaternion to = pose().getRotation();
        double turned = Math.abs(to.getX() - from.getX())
                + Math.abs(to.getY() - from.getY())
                + Math.abs(to.getZ() - from.getZ())
                + Math.abs(to.getW() - from.getW());
        double scaled =
                pose().getScale().distance(noted.getScale()) / noted.getScale().length();
        return !(moved + (2 * turned + scaled) * reach
                <= STILL_METRES * origin.unitsPerMetre() + ROUNDING * (before.length() + now.length()));
    }
}
