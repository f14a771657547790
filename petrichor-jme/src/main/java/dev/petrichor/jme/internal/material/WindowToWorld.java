package dev.petrichor.jme.internal.material;

import com.jme3.math.Matrix4f;
import com.jme3.renderer.Camera;

/** The matrix that takes a fragment's window coordinates, divided by their W, to its offset from the camera. */
final class WindowToWorld {
    private final Matrix4f toWorld = new Matrix4f();
    private final Matrix4f step = new Matrix4f();

    /** Only the first three rows count. The result holds until the next call. */
    Matrix4f of(Camera camera) {
        // As the engine rounds its viewport.
        int left = (int) (camera.getViewPortLeft() * camera.getWidth());
        int bottom = (int) (camera.getViewPortBottom() * camera.getHeight());
        float halfWidth = 0.5f * ((int) (camera.getViewPortRight() * camera.getWidth()) - left);
        float halfHeight = 0.5f * ((int) (camera.getViewPortTop() * camera.getHeight()) - bottom);
        toWorld.set(camera.getViewMatrix()).setTranslation(0, 0, 0);
        toWorld.transposeLocal();
        // Each is inverted alone, which keeps the zeros that spare a perspective camera the rounding of depth.
        toWorld.multLocal(step.set(camera.getProjectionMatrix()).invertLocal());
        step.loadIdentity();
        step.m00 = 1 / halfWidth;
        step.m11 = 1 / halfHeight;
        step.m22 = 2;
        step.setTranslation(-1 - left / halfWidth, -1 - bottom / halfHeight, -1);
        return toWorld.multLocal(step);
    }
}
