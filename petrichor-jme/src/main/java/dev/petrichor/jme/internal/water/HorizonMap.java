package dev.petrichor.jme.internal.water;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;

/** Draws the skyline that level water mirrors, for the bearings that the camera sees. */
final class HorizonMap {
    // As in WaterTarget.glsl.
    private static final int LEFT = 1024;
    private static final int WIDTH = 384;
    private static final int HEIGHT = 96;
    // Ripples turn rays a little beyond the picture's edge. The span also goes in steps of this, to keep the map still.
    private static final float MARGIN = 0.25f;

    private final WaterPass pass;
    private final Vector4f drawn;
    private final Vector3f ahead = new Vector3f();
    private final Vector3f left = new Vector3f();
    private final Vector3f up = new Vector3f();

    HorizonMap(WaterPass.Context context, WaterDetail detail) {
        drawn = context.uniforms().horizon;
        pass = new WaterPass(context, "Horizon", 1);
        pass.read("Atlas", context.frame().atlas());
        pass.values[0].x = detail.horizonSteps();
    }

    void draw(Canvas target, Camera camera, boolean evenIfUnmoved) {
        if (camera.isParallelProjection()) {
            // Its rays share no eye, so water mirrors an open sky.
            drawn.w = 0;
            return;
        }
        camera.getDirection(ahead);
        float span = span(camera);
        float column = span / WIDTH;
        float bearing = Math.round(FastMath.atan2(ahead.z, ahead.x) / column) * column;
        Vector3f eye = camera.getLocation();
        if (evenIfUnmoved || drawn.x != eye.x || drawn.y != eye.z || drawn.z != bearing || drawn.w != span) {
            drawn.set(eye.x, eye.z, bearing, span);
            pass.draw(target, LEFT, 0, WIDTH, HEIGHT);
        }
    }

    private float span(Camera camera) {
        camera.getLeft(left).multLocal(Math.max(camera.getFrustumRight(), -camera.getFrustumLeft()));
        camera.getUp(up).multLocal(Math.max(camera.getFrustumTop(), -camera.getFrustumBottom()));
        float widest = 0;
        for (int corner = 0; corner < 4; corner++) {
            int across = 2 * (corner % 2) - 1;
            int along = 2 * (corner / 2) - 1;
            float x = ahead.x * camera.getFrustumNear() + across * left.x + along * up.x;
            float z = ahead.z * camera.getFrustumNear() + across * left.z + along * up.z;
            float forward = x * ahead.x + z * ahead.z;
            widest = Math.max(
                    widest, forward > 0 ? FastMath.atan2(Math.abs(x * ahead.z - z * ahead.x), forward) : FastMath.PI);
        }
        return Math.min(FastMath.TWO_PI, MARGIN * (float) Math.ceil(2 * widest / MARGIN + 1));
    }

    void dispose() {
        pass.dispose();
    }
}
