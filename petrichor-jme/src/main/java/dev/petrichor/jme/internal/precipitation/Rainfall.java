package dev.petrichor.jme.internal.precipitation;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.shader.VarType;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.jme.internal.scene.SceneLights;
import dev.petrichor.weather.WeatherReading;
import java.util.List;

/** Drops and splashes: two draws, for which the CPU only adds up how far the rain has fallen. */
public final class Rainfall {
    // Nested cubes give the rain depth: long streaks near, and a veil far off.
    private static final float[] CUBE_METRES = {6, 14, 34};
    private static final int[] DROPS = {2400, 13_000, 20_000};
    private static final int[] SPLASHES = {2400, 4200};
    private static final double SPLASH_SECONDS = 0.27;
    // The shaders repeat after this many sides of a cube, and this many splashes.
    private static final double FALL_PERIOD = 16;
    private static final double SPLASH_PERIOD = 1024;
    // The places in the uniform array of Rain.vert.
    private static final int FIRST_CUBE = 2;
    private static final int FIRST_LAMP = FIRST_CUBE + CUBE_METRES.length;

    private final Node scene = new Node("Petrichor rain");
    private final List<Geometry> parts;
    private final Vector4f[] uniforms = new Vector4f[FIRST_LAMP + 2 * SceneLights.LAMPS];
    private final double[] fallen = new double[3 * CUBE_METRES.length];
    private final float unitsPerMetre;
    private double splashClock;

    public Rainfall(AssetManager assets, WeatherFrame frame, float density, float unitsPerMetre) {
        this.unitsPerMetre = unitsPerMetre;
        for (int i = 0; i < uniforms.length; i++) {
            uniforms[i] = new Vector4f();
        }
        parts = List.of(
                new Geometry("drops", ParticleQuads.make(DROPS, density)),
                new Geometry("splashes", ParticleQuads.make(SPLASHES, density)));
        for (Geometry part : parts) {
            Material material = new Material(assets, "Petrichor/Rain.j3md");
            material.setTexture("Atlas", frame.atlas());
            material.setTexture("Landings", frame.landings());
            material.setParam("Frame", VarType.Vector4Array, frame.uniforms());
            material.setParam("Rain", VarType.Vector4Array, uniforms);
            part.setMaterial(material);
            scene.attachChild(part);
        }
        parts.get(1).getMaterial().setBoolean("Splashes", true);
        scene.setQueueBucket(RenderQueue.Bucket.Transparent);
        scene.setShadowMode(RenderQueue.ShadowMode.Off);
        setVisible(false);
        scene.updateGeometricState();
    }

    /** Returns a scene of its own for the viewport, which keeps the rain out of the game's graph and its saves. */
    public Spatial scene() {
        return scene;
    }

    /** Compiles the shaders now, so that the first rain does not hitch. The frame's textures must have been sent. */
    public void preload(RenderManager renderManager) {
        renderManager.preloadScene(scene);
    }

    public void setVisible(boolean visible) {
        scene.setCullHint(visible ? Spatial.CullHint.Never : Spatial.CullHint.Always);
    }

    /** Draws the particles white and unlit. */
    public void setPlain(boolean plain) {
        parts.forEach(part -> part.getMaterial().setBoolean("Plain", plain));
    }

    /** Lets the rain fall. Distances are summed, not taken from the clock, so that a change of wind moves no drop. */
    public void advance(WeatherReading weather, double seconds) {
        for (int cube = 0; cube < CUBE_METRES.length; cube++) {
            double sides = seconds / CUBE_METRES[cube];
            uniforms[FIRST_CUBE + cube].set(
                    fall(3 * cube, weather.fallVelocityX() * sides),
                    fall(3 * cube + 1, weather.fallVelocityY() * sides),
                    fall(3 * cube + 2, weather.fallVelocityZ() * sides),
                    CUBE_METRES[cube] * unitsPerMetre);
        }
        splashClock = (splashClock + seconds / SPLASH_SECONDS) % SPLASH_PERIOD;
        uniforms[0].set(
                weather.fallVelocityX() * unitsPerMetre,
                weather.fallVelocityY() * unitsPerMetre,
                weather.fallVelocityZ() * unitsPerMetre,
                weather.rain());
        uniforms[1].x = (float) splashClock;
    }

    private float fall(int axis, double sides) {
        fallen[axis] = (fallen[axis] + sides) % FALL_PERIOD;
        return (float) fallen[axis];
    }

    public void light(SceneLights lights, Vector3f viewer) {
        lights.nearestLamps(viewer, uniforms, FIRST_LAMP);
    }

    /** Frees the GPU's copies of the meshes. */
    public void dispose() {
        for (Geometry part : parts) {
            for (VertexBuffer buffer : part.getMesh().getBufferList()) {
                buffer.dispose();
            }
        }
    }
}
