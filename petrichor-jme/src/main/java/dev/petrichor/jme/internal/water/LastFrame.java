package dev.petrichor.jme.internal.water;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightFilter;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.texture.Texture2D;
import dev.petrichor.jme.internal.driver.Driver;
import dev.petrichor.jme.internal.frame.Interlude;
import dev.petrichor.jme.internal.frame.LightFilters;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import org.jspecify.annotations.Nullable;

/** A copy of the solid scene as it was last drawn, for water to mirror. It is made before the rain, which is not mirrored. */
final class LastFrame {
    private final ViewPort viewPort;
    private final SceneOrigin origin;
    private final Geometry trigger;
    private final Matrix4f toClip = new Matrix4f();
    private final Vector4f part = new Vector4f();
    private final FrameCopy copy;
    // Where the eye was in the world.
    private double eyeX;
    private double eyeY;
    private double eyeZ;
    private boolean fresh;

    LastFrame(AssetManager assets, Driver driver, ViewPort viewPort, SceneOrigin origin) {
        this.viewPort = viewPort;
        this.origin = origin;
        copy = new FrameCopy(driver);
        trigger = Interlude.beforeTheRain("Petrichor frame copy", assets, this::take);
        setWanted(false);
    }

    Spatial spatial() {
        return trigger;
    }

    /** Says whether the coming frame is to be copied. The last one is forgotten. */
    void setWanted(boolean wanted) {
        trigger.setCullHint(wanted ? Spatial.CullHint.Never : Spatial.CullHint.Always);
        fresh = false;
    }

    private void take(RenderManager renderManager) {
        Camera camera = viewPort.getCamera();
        if (!camera.equals(renderManager.getCurrentCamera())) {
            return;
        }
        fresh = copy.take(
                renderManager.getRenderer(), viewPort.getOutputFrameBuffer(), camera.getWidth(), camera.getHeight());
        camera.onViewPortChange();
        LightFilter lights = LightFilters.setAside(renderManager);
        renderManager.setCamera(camera, false);
        renderManager.setLightFilter(lights);
        part.set(
                camera.getViewPortLeft(),
                camera.getViewPortBottom(),
                camera.getViewPortRight() - camera.getViewPortLeft(),
                camera.getViewPortTop() - camera.getViewPortBottom());
        // With no translation, which would cost precision far from the origin.
        toClip.set(camera.getViewMatrix()).setTranslation(0, 0, 0);
        camera.getProjectionMatrix().mult(toClip, toClip);
        eyeX = origin.x() + camera.getLocation().x;
        eyeY = camera.getLocation().y;
        eyeZ = origin.z() + camera.getLocation().z;
    }

    /** Returns the copy, or null if the last frame was not copied. */
    @Nullable
    Texture2D texture() {
        return fresh ? copy.texture() : null;
    }

    /** Returns the corner and the size of the viewport's part of the copy, in shares of it. */
    Vector4f part() {
        return part;
    }

    /** Writes the rows that take a point, measured from the given eye, to the copy's X, Y and W. */
    void writeRows(Vector3f eye, Vector4f x, Vector4f y, Vector4f w) {
        fromEye(x.set(toClip.m00, toClip.m01, toClip.m02, toClip.m03), eye);
        fromEye(y.set(toClip.m10, toClip.m11, toClip.m12, toClip.m13), eye);
        fromEye(w.set(toClip.m30, toClip.m31, toClip.m32, toClip.m33), eye);
    }

    private void fromEye(Vector4f row, Vector3f eye) {
        double x = eye.x + origin.x() - eyeX;
        double z = eye.z + origin.z() - eyeZ;
        row.w = (float) (row.w + row.x * x + row.y * (eye.y - eyeY) + row.z * z);
    }

    void dispose() {
        copy.dispose();
    }
}
