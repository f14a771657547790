package dev.petrichor.jme.mesh;

import com.jme3.asset.AssetManager;
import com.jme3.export.InputCapsule;
import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.clone.Cloner;
import dev.petrichor.internal.Require;
import dev.petrichor.internal.TimeStep;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.mesh.CrossSection;
import dev.petrichor.mesh.Extruder;
import java.io.IOException;
import java.util.Arrays;

/**
 * The streak that a bullet leaves, which thins and fades from its oldest end. Attach it to the scene and tell it where
 * the bullet has been. It allocates nothing, and may be used again and again. A clone or a loaded one starts empty.
 *
 * <pre>{@code
 * Trail tracer = new Trail(assetManager, ColorRGBA.Orange, 0.02f, 0.4f);
 * rootNode.attachChild(tracer);
 * tracer.extendTo(bullet.getWorldTranslation());   // each frame, or just at the muzzle and the hit
 * }</pre>
 */
public final class Trail extends Geometry {
    private static final int POINTS = 64;
    private static final CrossSection SECTION = CrossSection.circle(1, 5);

    private Streak streak;

    /** For the engine's loader. */
    @SuppressWarnings("unused")
    private Trail() {
        streak = new Streak(0.02f, 0.4f);
    }

    /**
     * Makes an empty trail that glows in a colour. Another material will do if it uses the vertices' alpha.
     *
     * @param radius at the head, from 0 to a million of the trail's own units
     * @param seconds in which a point fades away, from 0.001 to an hour
     */
    public Trail(AssetManager assets, ColorRGBA color, float radius, float seconds) {
        super("trail");
        Require.within("the trail's radius", radius, 0, 1e6);
        Require.within("the trail's seconds", seconds, 0.001, 3600);
        streak = new Streak(radius, seconds);
        setMesh(streak.extrusion.mesh());
        Material glow = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        glow.setColor("Color", color.clone());
        glow.setBoolean("VertexColor", true);
        glow.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.AlphaAdditive);
        glow.getAdditionalRenderState().setDepthWrite(false);
        setMaterial(glow);
        setQueueBucket(RenderQueue.Bucket.Transparent);
        setShadowMode(RenderQueue.ShadowMode.Off);
        setUserData(SurfaceChoices.SHELTERS, false);
    }

    /** Draws the trail on to a finite point in its own space, which is the world's if it hangs from the root. */
    public void extendTo(Vector3f point) {
        if (!Vector3f.isValidVector(point)) {
            throw new IllegalArgumentException("a trail cannot go to " + point);
        }
        streak.add(point);
        redraw();
    }

    /** Wipes it out at once, for the next bullet. */
    public void clear() {
        streak.count = 0;
        redraw();
    }

    /** Returns whether all of it has faded. */
    public boolean isEmpty() {
        return streak.count == 0;
    }

    @Override
    public void updateLogicalState(float seconds) {
        super.updateLogicalState(seconds);
        if (streak.count > 0) {
            streak.age(TimeStep.of(seconds));
            redraw();
        }
    }

    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        streak = new Streak(streak.radius, streak.lifetime);
        mesh = streak.extrusion.mesh();
    }

    @Override
    public void write(JmeExporter exporter) throws IOException {
        super.write(exporter);
        exporter.getCapsule(this).write(streak.radius, "radius", 0);
        exporter.getCapsule(this).write(streak.lifetime, "seconds", 1);
    }

    @Override
    public void read(JmeImporter importer) throws IOException {
        super.read(importer);
        InputCapsule saved = importer.getCapsule(this);
        streak = new Streak(saved.readFloat("radius", 0), saved.readFloat("seconds", 1));
        mesh = streak.extrusion.mesh();
    }

    private void redraw() {
        streak.draw();
        updateModelBound();
    }

    /** The points, oldest first. */
    private static final class Streak {
        final Extrusion extrusion = new Extrusion(SECTION, Extruder.Hold.UNTWISTED, POINTS);
        final float radius;
        final float lifetime;
        int count;
        private final float[] path = new float[3 * POINTS];
        private final float[] ages = new float[POINTS];
        private final float[] radii = new float[POINTS];
        private final float[] colors = new float[4 * POINTS * SECTION.vertexCount()];

        Streak(float radius, float lifetime) {
            this.radius = radius;
            this.lifetime = lifetime;
            Arrays.fill(colors, 1);
            extrusion.mesh().setBuffer(VertexBuffer.Type.Color, 4, colors);
        }

        void add(Vector3f point) {
            // At a high frame rate the head moves on, and leaves a point behind only as often as there is room for.
            boolean crowded = count > 2 && ages[count - 3] > 0 && ages[count - 3] - ages[count - 2] < lifetime / 48;
            if (crowded && ages[count - 2] > ages[count - 1]) {
                System.arraycopy(path, 3 * count - 3, path, 3 * count - 6, 3);
                ages[count - 2] = ages[count - 1];
                count--;
            } else if (count == POINTS) {
                dropOldest();
            }
            path[3 * count] = point.x;
            path[3 * count + 1] = point.y;
            path[3 * count + 2] = point.z;
            ages[count++] = 0;
        }

        void age(float seconds) {
            for (int i = 0; i < count; i++) {
                ages[i] += seconds;
            }
            // A faded point stays as the tip of the tail for as long as the next one shows.
            while (count > 0 && ages[Math.min(1, count - 1)] >= lifetime) {
                dropOldest();
            }
        }

        void draw() {
            int ring = SECTION.vertexCount();
            for (int i = 0; i < POINTS; i++) {
                float left = i < count && count > 1 ? Math.max(0, 1 - ages[i] / lifetime) : 0;
                radii[i] = radius * (float) Math.sqrt(left);
                for (int vertex = i * ring; vertex < (i + 1) * ring; vertex++) {
                    colors[4 * vertex + 3] = left * left;
                }
            }
            extrusion.sweep(path, radii, Math.max(1, count));
            Extrusion.fill(extrusion.mesh(), VertexBuffer.Type.Color, colors);
        }

        private void dropOldest() {
            count--;
            System.arraycopy(path, 3, path, 0, 3 * count);
            System.arraycopy(ages, 1, ages, 0, count);
        }
    }
}
