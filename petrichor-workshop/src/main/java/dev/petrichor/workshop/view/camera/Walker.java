package dev.petrichor.workshop.view.camera;

import com.jme3.math.Vector3f;

/** Moves an eye over a level on foot: up steps, down drops and not through walls. */
public final class Walker {
    public static final float EYE_HEIGHT = 1.65f;

    /** The step of a walker who climbs whole blocks. */
    public static final float BLOCK_STEP = 1.1f;

    private static final float STEP = 0.5f;
    private static final float SHOULDER = 0.3f;
    private static final float GRAVITY = 9.81f;

    /** What can be walked on and into. */
    public interface Ground {
        /** Returns how far along a unit direction the first solid lies, or infinity. */
        float cast(float x, float y, float z, float towardX, float towardY, float towardZ);
    }

    private final Ground level;
    private final float step;
    private float fallSpeed;

    public Walker(Ground level) {
        this(level, STEP);
    }

    /** Makes a walker who climbs steps up to this high. */
    public Walker(Ground level, float step) {
        this.step = step;
        this.level = level;
    }

    /** Returns whether the eye is about as high over some ground as a standing person's. */
    public boolean isStanding(Vector3f eye) {
        return level.cast(eye.x, eye.y, eye.z, 0, -1, 0) < EYE_HEIGHT + step;
    }

    /** Moves the eye by as much of a level stride as is free, and lets it settle toward the ground. */
    public void walk(Vector3f eye, float strideX, float strideZ, float seconds) {
        // One axis at a time, so that a walker who meets a wall slides along it.
        if (isFree(eye, strideX, 0)) {
            eye.x += strideX;
        }
        if (isFree(eye, 0, strideZ)) {
            eye.z += strideZ;
        }
        float drop = level.cast(eye.x, eye.y - EYE_HEIGHT + step, eye.z, 0, -1, 0) - step;
        if (drop == TriangleBvh.MISS) {
            // Off the level's edge there is nothing to fall to.
            fallSpeed = 0;
        } else if (drop > STEP || (fallSpeed > 0 && drop > 0)) {
            fallSpeed += GRAVITY * seconds;
            eye.y -= Math.min(drop, fallSpeed * seconds);
            fallSpeed = drop > fallSpeed * seconds ? fallSpeed : 0;
        } else {
            fallSpeed = 0;
            eye.y -= drop * Math.min(1, 15 * seconds);
        }
    }

    private boolean isFree(Vector3f eye, float x, float z) {
        float room = Math.abs(x + z) + SHOULDER;
        float towardX = Math.signum(x);
        float towardZ = Math.signum(z);
        return (x != 0 || z != 0)
                && level.cast(eye.x, eye.y, eye.z, towardX, 0, towardZ) > room
                && level.cast(eye.x, eye.y - EYE_HEIGHT + step + 0.1f, eye.z, towardX, 0, towardZ) > room;
    }
}
