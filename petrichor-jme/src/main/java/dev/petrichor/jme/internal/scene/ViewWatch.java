package dev.petrichor.jme.internal.scene;

import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Goes over what the cameras see, and what is near them, five times a second. Like the engine's culling it passes over a
 * node that is out of sight, so it costs a small share of that in a scene of any size.
 */
final class ViewWatch {
    private static final float ROUND_SECONDS = 0.2f;

    // A roof out of sight can still keep dry what is seen.
    private static final float NEAR_METRES = 60;

    // A small scene is gone over in every frame.
    private static final int FEWEST_STEPS = 32;

    // For each camera: its place, its direction, the radius of its view at the eye, how that widens, and its far plane.
    private static final int CONE = 9;

    private final SceneWalk walk;
    private final Spatial own;
    private final ShelteringGeometry sheltering;
    private final Vector3f ahead = new Vector3f();
    private float[] cones = new float[0];
    private List<WatchedGeometry> met = new ArrayList<>();
    private List<WatchedGeometry> metBefore = new ArrayList<>();
    private int round;
    private int steps;
    private int stepsOfARound;

    ViewWatch(ShelteringGeometry sheltering, Spatial own) {
        walk = new SceneWalk(sheltering.scenes);
        this.own = own;
        this.sheltering = sheltering;
    }

    /** Does the share of a frame that took some seconds, but stops at a deadline by {@link System#nanoTime}. */
    void step(float seconds, long deadline) {
        aim();
        // A round that outgrows the last one speeds up as it goes.
        double due = Math.max(stepsOfARound, 4.0 * (steps - stepsOfARound)) * seconds / ROUND_SECONDS;
        for (int i = 0; i < FEWEST_STEPS || i < due; i++, steps++) {
            Spatial spatial = walk.next();
            if (spatial == null) {
                endRound();
                return;
            }
            if (spatial.equals(own) || !isInView(spatial.getWorldBound())) {
                walk.skipChildren(spatial);
            } else if (spatial instanceof Geometry geometry) {
                meet(geometry);
            }
            if (i % FEWEST_STEPS == FEWEST_STEPS - 1 && System.nanoTime() > deadline) {
                return;
            }
        }
    }

    void pause() {
        walk.restart();
    }

    private void meet(Geometry geometry) {
        WatchedGeometry entry = sheltering.meet(geometry, false);
        sheltering.check(entry);
        entry.roundInView = round;
        met.add(entry);
    }

    /** What the last round met and this one did not has gone, or has moved out of sight. */
    private void endRound() {
        for (int i = 0; i < metBefore.size(); i++) {
            if (metBefore.get(i).roundInView != round) {
                sheltering.check(metBefore.get(i));
            }
        }
        List<WatchedGeometry> spare = metBefore;
        metBefore = met;
        met = spare;
        met.clear();
        round++;
        stepsOfARound = steps;
        steps = 0;
    }

    private void aim() {
        List<Camera> cameras = sheltering.cameras;
        cones = cones.length == CONE * cameras.size() ? cones : Arrays.copyOf(cones, CONE * cameras.size());
        for (int i = 0; i < cameras.size(); i++) {
            Camera camera = cameras.get(i);
            camera.getDirection(ahead);
            for (int axis = 0; axis < 3; axis++) {
                cones[CONE * i + axis] = camera.getLocation().get(axis);
                cones[CONE * i + 3 + axis] = ahead.get(axis);
            }
            float across = Math.max(Math.abs(camera.getFrustumLeft()), Math.abs(camera.getFrustumRight()));
            float up = Math.max(Math.abs(camera.getFrustumBottom()), Math.abs(camera.getFrustumTop()));
            float corner = (float) Math.sqrt(across * across + up * up);
            cones[CONE * i + 6] = camera.isParallelProjection() ? corner : 0;
            cones[CONE * i + 7] = camera.isParallelProjection() ? 0 : corner / camera.getFrustumNear();
            cones[CONE * i + 8] = camera.getFrustumFar();
        }
    }

    private boolean isInView(BoundingVolume bound) {
        float radius = Extents.radiusOf(bound);
        for (int at = 0; bound != null && at < cones.length; at += CONE) {
            float x = bound.getCenter().x - cones[at];
            float y = bound.getCenter().y - cones[at + 1];
            float z = bound.getCenter().z - cones[at + 2];
            float near = radius + NEAR_METRES * sheltering.unitsPerMetre;
            float along = x * cones[at + 3] + y * cones[at + 4] + z * cones[at + 5];
            float wide = cones[at + 6] + along * cones[at + 7] + radius * (1 + cones[at + 7]);
            boolean inCone =
                    along < cones[at + 8] + radius && wide > 0 && x * x + y * y + z * z - along * along < wide * wide;
            // Also true for the NaN of a node that holds a sky box.
            if (inCone || !(x * x + z * z > near * near)) {
                return true;
            }
        }
        return false;
    }
}
