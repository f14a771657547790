package dev.petrichor.jme.internal.water;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.shader.VarType;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.frame.Quads;
import dev.petrichor.jme.internal.frame.Vectors;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.shelter.internal.GroundSurvey;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** Drips from eaves and from moving things such as ropes: one draw of a mesh that never changes. */
public final class Drips {
    // As in Drips.vert: the eaves come first in a square of sources, and each source has four drops.
    private static final int SIDE = 32;
    private static final int DROPS_EACH = 4;
    private static final int FIRST_MOVING = 4 * GroundSurvey.MOST_DRIPS;

    private final ByteBuffer bytes = Canvas.floats(SIDE * SIDE);
    private final FloatBuffer floats = bytes.asFloatBuffer().position(FIRST_MOVING);
    private final Texture2D sources = Canvas.data(Image.Format.RGBA32F, SIDE, SIDE, bytes);
    private final Vector4f[] values = Vectors.zeros(2);
    private final Geometry geometry = new Geometry("Petrichor drips", Quads.numbered(SIDE * SIDE * DROPS_EACH, 0));

    private final WeatherFrame frame;
    private boolean moved;
    private double eavesX;
    private double eavesZ;

    Drips(AssetManager assets, WeatherFrame frame) {
        this.frame = frame;
        Material material = new Material(assets, "Petrichor/Drips.j3md");
        material.setTexture("Sources", sources);
        material.setTexture("Atlas", frame.atlas());
        material.setParam("Frame", VarType.Vector4Array, frame.uniforms());
        material.setParam("Drips", VarType.Vector4Array, values);
        geometry.setMaterial(material);
        geometry.getMesh().setBound(Quads.sortedWithTheRain());
        geometry.setQueueBucket(RenderQueue.Bucket.Transparent);
        geometry.setShadowMode(RenderQueue.ShadowMode.Off);
        geometry.setCullHint(Spatial.CullHint.Always);
    }

    public Spatial spatial() {
        return geometry;
    }

    void receive(GroundSurvey survey) {
        Canvas.fill(sources, survey.drips(), frame);
        eavesX = survey.dripsX();
        eavesZ = survey.dripsZ();
    }

    /** Draws them in this frame, even with no flow and so with nothing to show. */
    public void rehearse() {
        geometry.setCullHint(Spatial.CullHint.Never);
    }

    /** Removes the moving sources. Call it in each frame, then add them again in the same order. */
    public void clearMoving() {
        for (int i = FIRST_MOVING; i < floats.position(); i++) {
            floats.put(i, 0);
            moved = true;
        }
        floats.position(FIRST_MOVING);
    }

    /** Adds a source and how far its drops fall, in world units. There is room for 128, and more are left out. */
    public void addMoving(float x, float y, float z, float fall) {
        if (floats.hasRemaining()) {
            floats.put(x).put(y).put(z).put(fall);
            moved = true;
        }
    }

    /** Draws them white and unlit. */
    public void setPlain(boolean plain) {
        values[0].z = plain ? 1 : 0;
    }

    /** A flow of 0 hides them. */
    void setFlow(float flow, float clock) {
        if (moved && flow > 0) {
            frame.upload(sources, sources.getImage(), 0, 0);
            moved = false;
        }
        values[0].set(clock, flow, values[0].z, 0);
        values[1].set(
                (float) (eavesX - frame.drawOrigin().worldX()),
                0,
                (float) (eavesZ - frame.drawOrigin().worldZ()),
                0);
        geometry.setCullHint(flow > 0 ? Spatial.CullHint.Never : Spatial.CullHint.Always);
    }

    void dispose() {
        GpuCopies.free(sources.getImage());
        GpuCopies.free(geometry.getMesh());
    }
}
