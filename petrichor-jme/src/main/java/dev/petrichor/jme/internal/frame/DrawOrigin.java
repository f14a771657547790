package dev.petrichor.jme.internal.frame;

import com.jme3.math.Vector3f;

/**
 * The point that the shaders measure places from. It stays near the viewer, since 100 km from the scene's origin a float
 * has steps of 8 mm, and a streak is 2 mm wide. It moves along X and Z only, as the scene's origin does.
 */
public final class DrawOrigin {
    private static final float LONGEST_STEP_METRES = 64;

    private final SceneOrigin scene;
    private final Vector3f inScene = new Vector3f();

    DrawOrigin(SceneOrigin scene) {
        this.scene = scene;
    }

    /** Returns whether it has moved. Its steps are a power of two, so a float holds it and subtracts it exactly. */
    boolean follow(Vector3f viewer, float unitsPerMetre) {
        double step = Math.scalb(1.0, Math.getExponent(LONGEST_STEP_METRES * unitsPerMetre));
        float x = (float) (Math.rint(viewer.x / step) * step);
        float z = (float) (Math.rint(viewer.z / step) * step);
        boolean moved = x != inScene.x || z != inScene.z;
        inScene.set(x, 0, z);
        return moved;
    }

    /** Returns its place in the scene, which the caller must not change. */
    public Vector3f inScene() {
        return inScene;
    }

    /** Returns its X in the world, in world units. */
    public double worldX() {
        return scene.x() + inScene.x;
    }

    /** Returns its Z in the world, in world units. */
    public double worldZ() {
        return scene.z() + inScene.z;
    }

    /** Returns the shaders' X for an X in the scene. */
    public float x(double sceneX) {
        return (float) (sceneX - inScene.x);
    }

    /** Returns the shaders' Z for a Z in the scene. */
    public float z(double sceneZ) {
        return (float) (sceneZ - inScene.z);
    }
}
