package dev.petrichor.jme.internal.water;

import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import dev.petrichor.jme.internal.frame.DrawOrigin;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.frame.Vectors;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.WetLook;
import java.util.List;

/** What materials and the water's passes know of the frame. {@code Surfaces.glsllib} unpacks it. */
public final class SurfaceUniforms {
    /** The metres after which every pattern repeats along X and Z. */
    public static final double PERIOD = 1024;

    private static final List<SurfaceEffect> SWITCHES = List.of(
            SurfaceEffect.ABSORPTION,
            SurfaceEffect.BEADS,
            SurfaceEffect.PUDDLES,
            SurfaceEffect.RIPPLES,
            SurfaceEffect.STREAKS,
            SurfaceEffect.SNOW);

    public final Vector4f[] values = Vectors.zeros(12);
    public final float unitsPerMetre;

    final Vector4f[] ground = {values[6], values[7], values[8]};
    final Vector4f memory = values[9];
    final Vector4f mirror = values[10];

    private final Vector4f anchor = values[1];
    private final Vector4f anchorPattern = values[2];
    private final Vector4f[] withOtherEye = values.clone();
    private final SceneOrigin origin;
    private final DrawOrigin drawOrigin;

    SurfaceUniforms(WeatherFrame frame, float unitsPerMetre) {
        origin = frame.origin();
        drawOrigin = frame.drawOrigin();
        this.unitsPerMetre = unitsPerMetre;
        withOtherEye[0] = new Vector4f();
    }

    /** Returns the values for a camera at a place in the scene. They hold until the next call. */
    public Vector4f[] seenFrom(Vector3f eye) {
        withOtherEye[0].set(drawOrigin.x(eye.x), eye.y, drawOrigin.z(eye.z), 0);
        return withOtherEye;
    }

    public SceneOrigin origin() {
        return origin;
    }

    DrawOrigin drawOrigin() {
        return drawOrigin;
    }

    /** Returns the pattern coordinate of a place in the scene, near the viewer. */
    float patternX(double units) {
        return (float) ((drawOrigin.x(units) - anchor.x) / unitsPerMetre + anchorPattern.x);
    }

    float patternZ(double units) {
        return (float) ((drawOrigin.z(units) - anchor.z) / unitsPerMetre + anchorPattern.z);
    }

    void setView(Camera camera, Vector3f viewer) {
        Vector3f eye = camera.getLocation();
        values[0].set(drawOrigin.x(eye.x), eye.y, drawOrigin.z(eye.z), 0);
        // Coarse steps, so that the rounding of a pattern coordinate seldom changes.
        float step = 64 * unitsPerMetre;
        anchor.x = Math.round(drawOrigin.x(viewer.x) / step) * step;
        anchor.z = Math.round(drawOrigin.z(viewer.z) / step) * step;
        anchorPattern.x = (float) Math.IEEEremainder((drawOrigin.worldX() + anchor.x) / unitsPerMetre, PERIOD);
        anchorPattern.z = (float) Math.IEEEremainder((drawOrigin.worldZ() + anchor.z) / unitsPerMetre, PERIOD);
    }

    void setWeather(float rain, float runoff, double clock) {
        anchor.w = rain;
        anchorPattern.w = (float) (clock - PERIOD * Math.floor(clock / PERIOD));
        values[4].w = runoff;
    }

    float clock() {
        return anchorPattern.w;
    }

    void setLook(SurfaceChoices choices) {
        int switches = 0;
        for (int bit = 0; bit < SWITCHES.size(); bit++) {
            switches |= choices.isEnabled(SWITCHES.get(bit)) ? 1 << bit : 0;
        }
        values[3].x = switches;
        WetLook look = choices.look();
        values[5].set(look.snowRed(), look.snowGreen(), look.snowBlue(), 1 - look.snowSmoothness());
    }

    void setMirrorScale(float scale) {
        values[11].x = scale;
    }

    void setRemembering(boolean remembering) {
        values[4].z = remembering ? 1 : 0;
    }
}
