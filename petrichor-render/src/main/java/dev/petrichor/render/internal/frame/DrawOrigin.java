package dev.petrichor.render.internal.frame;

import dev.petrichor.render.internal.SceneOrigin;

/**
 * The point that the shaders measure places from. It stays near the viewer, since 100 km from the scene's origin a float
 * has steps of 8 mm, and a streak is 2 mm wide. It moves along X and Z only, as the scene's origin does.
 */
public final class DrawOrigin {
    private static final float LONGEST_STEP_METRES = 64;

    private final SceneOrigin scene;
    private float sceneX;
    private float sceneZ;

    DrawOrigin(SceneOrigin scene) {
        this.scene = scene;
    }

    /** Its steps are a power of two, so a float holds it and subtracts it exactly. */
    void follow(Viewer viewer) {
        double step = Math.scalb(1.0, Math.getExponent(LONGEST_STEP_METRES * scene.unitsPerMetre()));
        sceneX = (float) (Math.rint(viewer.x() / step) * step);
        sceneZ = (float) (Math.rint(viewer.z() / step) * step);
    }

    public float sceneX() {
        return sceneX;
    }

    public float sceneZ() {
        return sceneZ;
    }

    /** Returns its X in the world, in world units. */
    public double worldX() {
        return scene.x() + sceneX;
    }

    public double worldZ() {
        return scene.z() + sceneZ;
    }

    /** Returns the shaders' X for an X in the scene. */
    public float x(double inScene) {
        return (float) (inScene - sceneX);
    }

    public float z(double inScene) {
        return (float) (inScene - sceneZ);
    }
}
