package dev.petrichor.jme.internal.frame;

/**
 * Where the scene's origin lies in the world. The scene is in floats and may be shifted to keep them small; the weather,
 * the water and the shelter map stay in the world, in doubles. Heights are the same in both.
 */
public final class SceneOrigin {
    private final double unitsPerMetre;
    private double x;
    private double z;

    public SceneOrigin(float unitsPerMetre) {
        this.unitsPerMetre = unitsPerMetre;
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
}
