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
import dev.petrichor.mesh.Extruder;
import dev.petrichor.render.internal.rope.TrailPath;
import java.io.IOException;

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

    private TrailPath points;
    private Extrusion extrusion;

    /** For the engine's loader. */
    @SuppressWarnings("unused")
    private Trail() {
        start(0.02f, 0.4f);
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
        start(radius, seconds);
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
        points.add(point.x, point.y, point.z);
        redraw();
    }

    /** Wipes it out at once, for the next bullet. */
    public void clear() {
        points.clear();
        redraw();
    }

    /** Returns whether all of it has faded. */
    public boolean isEmpty() {
        return points.count() == 0;
    }

    @Override
    public void updateLogicalState(float seconds) {
        super.updateLogicalState(seconds);
        if (points.count() > 0) {
            points.age(TimeStep.of(seconds));
            redraw();
        }
    }

    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        start(points.radius, points.lifetime);
    }

    @Override
    public void write(JmeExporter exporter) throws IOException {
        super.write(exporter);
        exporter.getCapsule(this).write(points.radius, "radius", 0);
        exporter.getCapsule(this).write(points.lifetime, "seconds", 1);
    }

    @Override
    public void read(JmeImporter importer) throws IOException {
        super.read(importer);
        InputCapsule saved = importer.getCapsule(this);
        start(saved.readFloat("radius", 0), saved.readFloat("seconds", 1));
    }

    private void start(float radius, float seconds) {
        points = new TrailPath(radius, seconds);
        extrusion = new Extrusion(TrailPath.SECTION, Extruder.Hold.UNTWISTED, TrailPath.POINTS);
        mesh = extrusion.mesh();
        mesh.setBuffer(VertexBuffer.Type.Color, 4, points.colors);
    }

    private void redraw() {
        points.fade();
        extrusion.sweep(points.path, points.radii, Math.max(1, points.count()));
        Extrusion.fill(extrusion.mesh(), VertexBuffer.Type.Color, points.colors);
        updateModelBound();
    }
}
