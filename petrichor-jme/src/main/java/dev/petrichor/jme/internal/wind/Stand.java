package dev.petrichor.jme.internal.wind;

import com.jme3.bounding.BoundingVolume;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.plant.Motion;

/** A tree, a meadow or a set of instances: what shares one steady wind and one rhythm, so that its parts agree. */
final class Stand {
    final Spatial holder;
    final Species species;
    final float metresTall;

    /** The point that shaders measure from. It is near the viewer, where floats must be at their best. */
    final Vector3f anchor = new Vector3f();

    final float[] uniforms = new float[Motion.FLOATS];

    private final Motion motion;
    private final Vector3f half = new Vector3f();
    private double updatedAt = Double.NEGATIVE_INFINITY;
    private long updatedInFrame = -1;

    Stand(Spatial holder, Species species, float metresTall) {
        this.holder = holder;
        this.species = species;
        this.metresTall = metresTall;
        motion = new Motion(species.tree(), species.stiffness(), metresTall);
    }

    /** Catches up with a frame, the first time that any part is drawn in it. */
    void update(Moment now, Air air) {
        if (updatedInFrame == now.frame) {
            return;
        }
        BoundingVolume bound = holder.getWorldBound();
        Vector3f centre = bound == null ? holder.getWorldTranslation() : bound.getCenter();
        Extents.of(bound, half);
        anchor.set(
                FastMath.clamp(now.viewer.x, centre.x - half.x, centre.x + half.x),
                centre.y,
                FastMath.clamp(now.viewer.z, centre.z - half.z, centre.z + half.z));
        if (!air.holds(anchor)) {
            anchor.set(now.viewer);
        }
        motion.write(
                air.field(),
                air.x(anchor),
                air.y(anchor),
                air.z(anchor),
                air.time(),
                now.seconds - updatedAt,
                uniforms);
        updatedAt = now.seconds;
        updatedInFrame = now.frame;
    }
}
