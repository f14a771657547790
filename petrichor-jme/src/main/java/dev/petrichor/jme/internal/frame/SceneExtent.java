package dev.petrichor.jme.internal.frame;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.surface.RegionalWater;
import dev.petrichor.surface.internal.SurfaceAccess;

/** Tells the water how high and how far a viewport's scenes reach, so that a village pays nothing for mountains. */
public final class SceneExtent {
    /** Each place costs up to 0.2 ms. After a teleport the nearest kilometre then takes a second at 60 frames. */
    private static final int REPLAYS_PER_FRAME = 16;

    // Leaving the sky out takes a look at each child of the root, which is too dear for every frame.
    private static final int FRAMES_BETWEEN_LOOKS = 16;

    private final Vector3f half = new Vector3f();
    private int framesUntilLook;
    private boolean hurried;
    private float top;
    private float reach;

    /** Makes the next frame measure the scenes, and wait for all of its water. */
    public void completeNextFrame() {
        framesUntilLook = 0;
        hurried = true;
    }

    /** Measures every scene but the weather's own. Call it once a frame. */
    public void tell(RegionalWater water, ViewPort viewPort, Spatial own, Vector3f viewer, float unitsPerMetre) {
        if (framesUntilLook-- == 0) {
            framesUntilLook = FRAMES_BETWEEN_LOOKS - 1;
            top = viewer.y;
            reach = 0;
            for (Spatial scene : viewPort.getScenes().getArray()) {
                if (!scene.equals(own)) {
                    measure(scene, viewer);
                }
            }
        }
        SurfaceAccess.get()
                .setView(
                        water,
                        top / unitsPerMetre,
                        reach / unitsPerMetre,
                        hurried ? Integer.MAX_VALUE : REPLAYS_PER_FRAME);
        hurried = false;
    }

    private void measure(Spatial spatial, Vector3f viewer) {
        BoundingVolume bound = spatial.getWorldBound();
        if (bound instanceof BoundingBox box) {
            box.getExtent(half);
        } else if (bound instanceof BoundingSphere ball) {
            half.set(ball.getRadius(), ball.getRadius(), ball.getRadius());
        } else {
            return;
        }
        Vector3f centre = bound.getCenter();
        float itsTop = endless(centre.y + half.y);
        float itsReach =
                endless(Math.max(Math.abs(centre.x - viewer.x) + half.x, Math.abs(centre.z - viewer.z) + half.z));
        if (itsTop <= top && itsReach <= reach) {
            return;
        }
        if (spatial instanceof Node node) {
            for (int i = 0; i < node.getQuantity(); i++) {
                measure(node.getChild(i), viewer);
            }
        } else if (spatial.getQueueBucket() != RenderQueue.Bucket.Sky) {
            top = Math.max(top, itsTop);
            reach = Math.max(reach, itsReach);
        }
    }

    // A sky box's bounds are infinite, and merging them can give NaN.
    private static float endless(float value) {
        return Float.isNaN(value) ? Float.POSITIVE_INFINITY : value;
    }
}
