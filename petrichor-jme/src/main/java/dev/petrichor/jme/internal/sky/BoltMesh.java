package dev.petrichor.jme.internal.sky;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.frame.Quads;
import dev.petrichor.sky.Bolt;
import dev.petrichor.sky.internal.BoltTracer;
import java.nio.FloatBuffer;

/** One bolt as quads, which the vertex shader turns to the camera. */
final class BoltMesh {
    private static final float[] CORNERS = {-1, 0, 1, 0, 1, 1, -1, 1};
    private static final int FLOATS = 3 * 4 * Bolt.MOST_SEGMENTS;

    private final Geometry geometry = new Geometry("Petrichor bolt", new Mesh());
    private final FloatBuffer starts = BufferUtils.createFloatBuffer(FLOATS);
    private final FloatBuffer ends = BufferUtils.createFloatBuffer(FLOATS);
    private final FloatBuffer corners = BufferUtils.createFloatBuffer(FLOATS);
    private final BoltTracer tracer = new BoltTracer(this::addSegment);
    private final Vector4f place = new Vector4f();
    private final Vector2f light = new Vector2f();

    BoltMesh(AssetManager assets) {
        Mesh mesh = geometry.getMesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, starts);
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, ends);
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 3, corners);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, Quads.indices(Bolt.MOST_SEGMENTS));
        mesh.setBound(Quads.sortedBeforeTheRain());
        Material material = new Material(assets, "Petrichor/Bolt.j3md");
        material.setVector4("Place", place);
        material.setVector2("Light", light);
        RenderState state = material.getAdditionalRenderState();
        state.setDepthWrite(false);
        state.setFaceCullMode(RenderState.FaceCullMode.Off);
        // The greater and not the sum, or each joint would be a bead.
        state.setBlendMode(RenderState.BlendMode.Custom);
        state.setBlendEquation(RenderState.BlendEquation.Max);
        geometry.setMaterial(material);
        geometry.updateGeometricState();
    }

    void trace(int seed) {
        tracer.trace(seed);
        while (corners.hasRemaining()) {
            corners.put(0);
        }
        starts.clear();
        ends.clear();
        corners.clear();
        for (VertexBuffer buffer : geometry.getMesh().getBufferList().getArray()) {
            buffer.setUpdateNeeded();
        }
    }

    private void addSegment(double[] from, double[] to, double brightness) {
        for (int corner = 0; corner < 4; corner++) {
            starts.put((float) from[0]).put((float) from[1]).put((float) from[2]);
            ends.put((float) to[0]).put((float) to[1]).put((float) to[2]);
            corners.put(CORNERS, 2 * corner, 2).put((float) brightness);
        }
    }

    void queue(ViewPort viewPort, Vector3f foot, float height, float brightness, float halo) {
        place.set(foot.x, foot.y, foot.z, height);
        light.set(brightness, halo);
        viewPort.getQueue().addToQueue(geometry, RenderQueue.Bucket.Transparent);
    }

    void dispose() {
        GpuCopies.free(geometry.getMesh());
    }
}
