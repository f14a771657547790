package dev.petrichor.jme.internal.frame;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import dev.petrichor.surface.RegionalWater;

/** Tells the water how high and how far a viewport's scenes reach, so that a village pays nothing for mountains. */
public final class SceneExtent {
    private final Vector3f half = new Vector3f();

    /** Measures every scene but the weather's own. */
    public void tell(RegionalWater water, ViewPort viewPort, Spatial own, Vector3f viewer, float unitsPerMetre) {
        float top = viewer.y;
        float reach = 0;
        for (Spatial scene : viewPort.getScenes().getArray()) {
            BoundingVolume bound = scene.equals(own) ? null : scene.getWorldBound();
            if (bound instanceof BoundingBox box) {
                box.getExtent(half);
            } else if (bound instanceof BoundingSphere ball) {
                half.set(ball.getRadius(), ball.getRadius(), ball.getRadius());
            } else {
                continue;
            }
            Vector3f centre = bound.getCenter();
            top = Math.max(top, centre.y + half.y);
            reach = Math.max(reach, Math.abs(centre.x - viewer.x) + half.x);
            reach = Math.max(reach, Math.abs(centre.z - viewer.z) + half.z);
        }
        // A sky box's bounds are infinite, and merging them can give NaN.
        water.setView(endless(top) / unitsPerMetre, endless(reach) / unitsPerMetre);
    }

    private static double endless(float value) {
        return Float.isNaN(value) ? Double.POSITIVE_INFINITY : value;
    }
}
