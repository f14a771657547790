package dev.petrichor.jme.internal.scene;

import com.jme3.renderer.Camera;

/** Measures what a camera sees. */
public final class Cameras {
    private Cameras() {}

    /** Returns the distance from the middle of its near plane to the farthest corner. */
    public static float cornerOfNearPlane(Camera camera) {
        float across = Math.max(Math.abs(camera.getFrustumLeft()), Math.abs(camera.getFrustumRight()));
        float up = Math.max(Math.abs(camera.getFrustumBottom()), Math.abs(camera.getFrustumTop()));
        return (float) Math.sqrt(across * across + up * up);
    }

    /** Returns the distance from it to the farthest corner of its far plane. */
    public static double reach(Camera camera) {
        double far = camera.getFrustumFar();
        double aside = cornerOfNearPlane(camera) * (camera.isParallelProjection() ? 1 : far / camera.getFrustumNear());
        return Math.sqrt(far * far + aside * aside);
    }
}
