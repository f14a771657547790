package dev.petrichor.jme.internal.scene;

import com.jme3.bounding.BoundingVolume;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.scene.SceneBox;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Measures how high and how far a viewport's scenes reach. */
public final class SceneExtent {

    // Leaving the sky out takes a look at each child of the root, of which there may be thousands.
    private static final int LOOKS_PER_FRAME = 16;

    // The greatest Y, X, -X, Z and -Z.
    private static final int SIDES = 5;

    private final SceneWalk walk;
    private final Spatial own;
    private final SceneBox box = new SceneBox();
    private final float[] sides = new float[SIDES];
    private final float[] lastRound = new float[SIDES];
    private final float[] thisRound = new float[SIDES];
    private boolean measured;

    /** Measures a live list of scenes, all but the weather's own. */
    public SceneExtent(List<Spatial> scenes, Spatial own) {
        walk = new SceneWalk(scenes);
        this.own = own;
    }

    /** Makes the next frame measure all of the scenes. */
    public void completeNextFrame() {
        measured = false;
    }

    /** Lets go of the nodes that it was in the middle of. */
    public void pause() {
        walk.restart();
    }

    /** Call it once a frame. */
    public void measure() {
        if (!measured) {
            walk.restart();
            Arrays.fill(thisRound, Float.NEGATIVE_INFINITY);
        }
        look(measured ? LOOKS_PER_FRAME : Integer.MAX_VALUE);
        measured = true;
    }

    public float top(Viewer viewer) {
        return Math.max(viewer.y(), side(0));
    }

    /** Returns how far they reach from a viewer, along X or Z. */
    public float reach(Viewer viewer) {
        float alongX = Math.max(side(1) - viewer.x(), side(2) + viewer.x());
        float alongZ = Math.max(side(3) - viewer.z(), side(4) + viewer.z());
        return Math.max(0, Math.max(alongX, alongZ));
    }

    private float side(int which) {
        return Math.max(lastRound[which], thisRound[which]);
    }

    private void look(int budget) {
        for (int i = 0; i < budget; i++) {
            Spatial spatial = walk.next();
            if (spatial == null) {
                System.arraycopy(thisRound, 0, lastRound, 0, SIDES);
                Arrays.fill(thisRound, Float.NEGATIVE_INFINITY);
                return;
            }
            if (spatial.equals(own) || !sticksOut(spatial.getWorldBound())) {
                walk.skipChildren(spatial);
            } else if (!(spatial instanceof Node) && spatial.getQueueBucket() != RenderQueue.Bucket.Sky) {
                for (int side = 0; side < SIDES; side++) {
                    thisRound[side] = Math.max(thisRound[side], sides[side]);
                }
            }
        }
    }

    /** Measures a bound, and returns whether it goes beyond what this round has found. */
    private boolean sticksOut(@Nullable BoundingVolume bound) {
        if (bound == null) {
            return false;
        }
        Extents.boxOf(bound, bound.getCenter(), box);
        sides[0] = box.halfY + box.y;
        sides[1] = box.halfX + box.x;
        sides[2] = box.halfX - box.x;
        sides[3] = box.halfZ + box.z;
        sides[4] = box.halfZ - box.z;
        boolean beyond = false;
        for (int side = 0; side < SIDES; side++) {
            // A sky box's bounds are infinite, and merging them can give NaN.
            sides[side] = Float.isNaN(sides[side]) ? Float.POSITIVE_INFINITY : sides[side];
            beyond |= sides[side] > thisRound[side];
        }
        return beyond;
    }
}
