package dev.petrichor.render.internal;

import dev.petrichor.internal.Require;

/**
 * Where the scene's origin lies in the world. The scene is in floats and may be shifted to keep them small; the weather,
 * the water and the shelter map stay in the world, in doubles. Heights are the same in both.
 */
public final class SceneOrigin {
    // The weather is sampled for many kilometres around a viewer, and all of that must be in the world too.
    private static final double VIEW_METRES = 1e6;

    private final float unitsPerMetre;
    private double x;
    private double z;

    public SceneOrigin(float unitsPerMetre) {
        this.unitsPerMetre = unitsPerMetre;
    }

    public float unitsPerMetre() {
        return unitsPerMetre;
    }

    public void shift(double alongX, double alongZ) {
        x += alongX;
        z += alongZ;
    }

    /** Returns its X in world units. */
    public double x() {
        return x;
    }

    /** Returns its Z in world units. */
    public double z() {
        return z;
    }

    /** Returns the world's X in metres, as the weather takes it, for an X in the scene. */
    public double metresX(float sceneX) {
        return (x + sceneX) / unitsPerMetre;
    }

    /** Returns the world's Z in metres for a Z in the scene. */
    public double metresZ(float sceneZ) {
        return (z + sceneZ) / unitsPerMetre;
    }

    /** Returns whether a point is far enough inside the world for all that is seen from it to be. NaN is not. */
    public boolean isInWorld(float sceneX, float y, float sceneZ) {
        return farthest(sceneX, y, sceneZ) <= Require.FARTHEST - VIEW_METRES;
    }

    /** Checks a point that the game has given, and names it in the game's own units. */
    public void requireInWorld(float sceneX, float y, float sceneZ) {
        if (!(farthest(sceneX, y, sceneZ) <= Require.FARTHEST)) {
            throw new IllegalArgumentException("the point is (" + sceneX + ", " + y + ", " + sceneZ
                    + "); it must be within 1e10 m of the world's origin along each axis");
        }
    }

    /** Checks a surface's normal, which may have any length. */
    public static void requireNormal(float x, float y, float z) {
        if (!Float.isFinite(x) || !Float.isFinite(y) || !Float.isFinite(z)) {
            throw new IllegalArgumentException("the normal is (" + x + ", " + y + ", " + z + "); it must be finite");
        }
    }

    private double farthest(float sceneX, float y, float sceneZ) {
        double sideways = Math.max(Math.abs(metresX(sceneX)), Math.abs(metresZ(sceneZ)));
        return Math.max(sideways, Math.abs(y / (double) unitsPerMetre));
    }
}
