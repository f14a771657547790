package dev.petrichor.jme.internal.water;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import java.util.List;

/** Draws the picture that level water mirrors, for the bearings that the camera sees. */
final class MirrorMap {
    // As in WaterTarget.glsl: the sharp region, with the smeared one of half the size to its right.
    private static final int LEFT = 1024;
    private static final int WIDTH = 640;
    private static final int HEIGHT = 256;
    // Ripples turn rays a little beyond the picture's edge. The span also goes in steps of this, to keep the map still.
    private static final float MARGIN = 0.125f;
    private static final int SMEAR_TAPS = 8;
    private static final float PUDDLE_ROUGHNESS = 0.03f;
    private static final float FILM_ROUGHNESS = 0.24f;

    private final Canvas horizon = Canvas.of(Image.Format.RGBA8, WIDTH / 2, HEIGHT / 2);
    private final WaterPass findHorizon;
    private final WaterPass mirror;
    private final SurfaceUniforms uniforms;
    private final Vector3f ahead = new Vector3f();
    private final Vector3f left = new Vector3f();
    private final Vector3f up = new Vector3f();
    private float eyeHeight;

    MirrorMap(WaterPass.Context context, WaterDetail detail, Texture2D floors) {
        uniforms = context.uniforms();
        findHorizon = new WaterPass(context, "Horizon", 1);
        findHorizon.values[0].x = detail.horizonSteps();
        mirror = new WaterPass(context, "Mirror", 6);
        mirror.read("State", horizon.texture());
        for (WaterPass pass : List.of(findHorizon, mirror)) {
            pass.read("Atlas", context.frame().atlas());
            pass.read("Survey", floors);
        }
    }

    /** The scale, in sixteenths up to 1, is the share of each region's sides that is used. */
    void draw(Canvas target, Camera camera, LastFrame last, float scale, boolean evenIfUnmoved) {
        Vector4f drawn = uniforms.mirror;
        if (camera.isParallelProjection()) {
            // Its rays share no eye, so water mirrors an open sky.
            drawn.w = 0;
            return;
        }
        int width = (int) (WIDTH * scale);
        int height = (int) (HEIGHT * scale);
        camera.getDirection(ahead);
        float span = span(camera);
        float column = 2 * span / width;
        float bearing = Math.round(FastMath.atan2(ahead.z, ahead.x) / column) * column;
        Vector3f eye = camera.getLocation();
        float x = uniforms.drawOrigin().x(eye.x);
        float z = uniforms.drawOrigin().z(eye.z);
        boolean moved = drawn.x != x || drawn.y != z || eyeHeight != eye.y || drawn.z != bearing;
        if (evenIfUnmoved || moved || drawn.w != span || mirror.values[4].x != scale) {
            drawn.set(x, z, bearing, span);
            eyeHeight = eye.y;
            findHorizon.draw(horizon, 0, 0, width / 2, height / 2);
        }
        uniforms.setMirrorScale(scale);
        Texture2D frame = last.texture();
        mirror.read("Sheet", frame != null ? frame : horizon.texture());
        last.writeRows(eye, mirror.values[1], mirror.values[2], mirror.values[3]);
        mirror.values[5].set(last.part());
        mirror.values[4].set(scale, scale, 0, 0);
        mirror.values[0].set(1, PUDDLE_ROUGHNESS, frame != null ? 1 : 0, 0);
        mirror.draw(target, LEFT, 0, width, height);
        mirror.values[0].set(SMEAR_TAPS, FILM_ROUGHNESS, frame != null ? 1 : 0, 0);
        mirror.draw(target, LEFT + WIDTH, 0, width / 2, height / 2);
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
        return Math.min(FastMath.TWO_PI, MARGIN * (float) Math.ceil(2 * widest / MARGIN + 1.5));
    }

    void dispose() {
        horizon.dispose();
        findHorizon.dispose();
        mirror.dispose();
    }
}
