package dev.petrichor.jme.internal.scene;

import com.jme3.math.Vector3f;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.internal.frame.SceneOrigin;

/** Tells whether a point in the scene has weather. A game's physics may fling things to any number, or to none. */
public final class Places {
    // The weather is sampled for many kilometres around a viewer, and all of that must be in the world too.
    private static final double VIEW_METRES = 1e6;

    private Places() {}

    /** Returns whether a point is far enough inside the world for all that is seen from it to be. NaN is not. */
    public static boolean isInWorld(Vector3f point, SceneOrigin origin, double unitsPerMetre) {
        return farthest(point, origin, unitsPerMetre) <= Require.FARTHEST - VIEW_METRES;
    }

    /** Checks a point that the game has given, and names it in the game's own units. */
    public static void require(Vector3f point, SceneOrigin origin, double unitsPerMetre) {
        if (!(farthest(point, origin, unitsPerMetre) <= Require.FARTHEST)) {
            throw new IllegalArgumentException(
                    "the point is " + point + "; it must be within 1e10 m of the world's origin along each axis");
        }
    }

    /** Checks a surface's normal, which may have any length. */
    public static void requireNormal(Vector3f normal) {
        if (!Vector3f.isValidVector(normal)) {
            throw new IllegalArgumentException("the normal is " + normal + "; it must be finite");
        }
    }

    private static double farthest(Vector3f point, SceneOrigin origin, double unitsPerMetre) {
        double sideways = Math.max(Math.abs(origin.metresX(point.x)), Math.abs(origin.metresZ(point.z)));
        return Math.max(sideways, Math.abs(point.y / unitsPerMetre));
    }
}
