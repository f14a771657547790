package dev.petrichor.render.internal.drift;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.scene.SceneBox;

/** Where something stood when its snow was asked for. A pose is the three rows of a matrix from its own space to the scene. */
public final class RestPose {
    // A rigid body at rest may tremble.
    private static final double STILL_METRES = 0.004;
    // For each unit of distance from the scene's origin, since a shift of that origin is rounded.
    private static final double ROUNDING = 1e-6;

    private final SceneOrigin origin;
    private final double[] noted;
    /** How far it reaches from its own origin. */
    private final double reach;

    private final double originX;
    private final double originZ;

    /** The box is the one around it in the scene. */
    public RestPose(double[] pose, SceneBox box, SceneOrigin origin) {
        this.origin = origin;
        noted = pose.clone();
        reach = length(box.x - pose[3], box.y - pose[7], box.z - pose[11]) + box.halfX + box.halfY + box.halfZ;
        originX = origin.x();
        originZ = origin.z();
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    private static double lengthOf(double[] pose, int column) {
        return length(pose[column], pose[4 + column], pose[8 + column]);
    }

    /** Returns whether it has been moved, turned or scaled since. A shift of the scene's origin is no move. */
    public boolean differsFrom(double[] now) {
        double moved = Math.abs(origin.x() - originX + now[3] - noted[3])
                + Math.abs(now[7] - noted[7])
                + Math.abs(origin.z() - originZ + now[11] - noted[11]);
        for (int axis = 0; axis < 3; axis++) {
            double change =
                    length(now[axis] - noted[axis], now[4 + axis] - noted[4 + axis], now[8 + axis] - noted[8 + axis]);
            moved += change == 0 ? 0 : reach * change / lengthOf(noted, axis);
        }
        return !(moved <= STILL_METRES * origin.unitsPerMetre() + ROUNDING * (lengthOf(noted, 3) + lengthOf(now, 3)));
    }
}
