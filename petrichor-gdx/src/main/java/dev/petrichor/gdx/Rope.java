package dev.petrichor.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.Pool;
import dev.petrichor.internal.Require;
import dev.petrichor.mesh.CrossSection;
import dev.petrichor.mesh.Extruder;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.rope.SceneRope;
import dev.petrichor.render.internal.scene.SceneWind;
import java.util.Objects;

/** A cord or a wire that hangs between two points, swings in the wind and drips. Any batch draws it, and it shelters nothing. */
public final class Rope implements RenderableProvider, Disposable {
    private static final int POINTS = 25;
    private static final float DRIPS_SEEN_METRES = 17;

    /** One end, in world units. Move it when you like. */
    public final Vector3 start;
    /** The other end. */
    public final Vector3 end;

    private final Weather weather;
    private final Material material;
    private final SceneRope motion = new SceneRope();
    private final Extruder extruder;
    private final Mesh mesh;
    private final float[] path = new float[3 * POINTS];
    private final float[] vertices;
    private float length;

    /** Makes one that its weather moves until either is disposed of. The length and the radius are in world units. */
    public Rope(Weather weather, Vector3 start, Vector3 end, float length, float radius, Material material) {
        this.weather = weather;
        this.start = start.cpy();
        this.end = end.cpy();
        this.material = Objects.requireNonNull(material, "material");
        setLength(length);
        extruder = new Extruder(CrossSection.circle(radius, 5), Extruder.Hold.UNTWISTED, POINTS);
        int count = extruder.positions().length / 3;
        vertices = new float[8 * count];
        short[] indices = new short[extruder.indices().length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) extruder.indices()[i];
        }
        mesh = new Mesh(
                false,
                count,
                indices.length,
                VertexAttribute.Position(),
                VertexAttribute.Normal(),
                VertexAttribute.TexCoords(0));
        mesh.setIndices(indices);
        mesh.setVertices(vertices);
        weather.shelters().set(this, false);
        weather.ropes.add(this);
        hang();
    }

    /** Sets its length, from 0 to 1e9 world units. One that is shorter than the way between its ends is straight. */
    public void setLength(float value) {
        length = (float) Require.within("the rope's length", value, 0, 1e9);
    }

    /** Stores and returns the point at a share of its length, from 0 to 1. */
    public Vector3 pointAt(float share, Vector3 out) {
        return out.set(motion.pointAt((float) Require.within("the share of the rope", share, 0, 1)));
    }

    void update(float seconds, boolean settle) {
        SceneWind wind = weather.shared.wind();
        motion.feel(wind, true);
        if (settle) {
            motion.settle();
        }
        motion.advance(seconds);
        hang();
        float[] lowest = motion.pointAt((float) motion.curve.lowestShare());
        Viewer viewer = weather.shared.viewer();
        float near = DRIPS_SEEN_METRES * wind.unitsPerMetre;
        if (weather.view != null
                && Vector3.dst(lowest[0], lowest[1], lowest[2], viewer.x(), viewer.y(), viewer.z()) < near) {
            float fall = Math.min(near, wind.fallFrom(lowest[0], lowest[1], lowest[2]));
            weather.view.renderer.water.drips.addMoving(lowest[0], lowest[1], lowest[2], fall);
        }
    }

    private void hang() {
        // A game whose physics has blown up has trouble enough without an exception from its ropes.
        if (!motion.canReach(start.x, start.y, start.z) || !motion.canReach(end.x, end.y, end.z)) {
            return;
        }
        motion.hang(length, start.x, start.y, start.z, end.x, end.y, end.z);
        for (int i = 0; i < POINTS; i++) {
            System.arraycopy(motion.pointAt(i / (POINTS - 1f)), 0, path, 3 * i, 3);
        }
        extruder.sweep(path, null, POINTS);
        for (int i = 0; i < vertices.length / 8; i++) {
            System.arraycopy(extruder.positions(), 3 * i, vertices, 8 * i, 3);
            System.arraycopy(extruder.normals(), 3 * i, vertices, 8 * i + 3, 3);
            System.arraycopy(extruder.texCoords(), 2 * i, vertices, 8 * i + 6, 2);
        }
        mesh.setVertices(vertices);
    }

    @Override
    public void getRenderables(Array<Renderable> renderables, Pool<Renderable> pool) {
        Renderable cord = pool.obtain();
        cord.worldTransform.idt();
        cord.bones = null;
        cord.material = material;
        cord.meshPart.set("rope", mesh, 0, mesh.getNumIndices(), GL20.GL_TRIANGLES);
        cord.meshPart.center.set(start).lerp(end, 0.5f);
        cord.meshPart.radius = Math.max(length, start.dst(end)) / 2;
        cord.meshPart.halfExtents.set(cord.meshPart.radius, cord.meshPart.radius, cord.meshPart.radius);
        renderables.add(cord);
    }

    @Override
    public void dispose() {
        weather.ropes.remove(this);
        mesh.dispose();
    }
}
